package snake.browser.support;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** The second browser. */
public final class Firefox {
    private Firefox() {}

    /** Skips the calling tests if it is not installed. */
    public static FirefoxDriver start(String tests) {
        Optional<File> browser = Programs.onPath("firefox-esr", "firefox");
        Optional<File> driver = Programs.onPath("geckodriver");
        Programs.require(tests, "SNAKE_REQUIRE_FIREFOX", "firefox and geckodriver", browser, driver);
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        // A test reopens a closed tab, which only the browser's own window can do.
                        .withEnvironment(Map.of("MOZ_REMOTE_ALLOW_SYSTEM_ACCESS", "1"))
                        .build(),
                new FirefoxOptions()
                        .setBinary(browser.orElseThrow().toPath())
                        .addArguments("--headless", "--width=1280", "--height=1000")
                        .addPreference("intl.accept_languages", "en"));
    }
}
