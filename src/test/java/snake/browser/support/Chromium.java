package snake.browser.support;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The installed browser. Both programs are named to Selenium, so that it never looks for them on the network. */
public final class Chromium {
    private static ChromeDriver shared;

    private Chromium() {}

    public static void require(String tests) {
        Programs.require(tests, "SNAKE_REQUIRE_BROWSER", "chromium and chromedriver", browser(), driver());
    }

    /** One browser serves all tests, since starting it takes longer than most of them. */
    public static synchronized ChromeDriver shared() {
        if (shared == null) {
            ChromeDriverService service = new ChromeDriverService.Builder()
                    .usingDriverExecutable(driver().orElseThrow())
                    .build();
            shared = new ChromeDriver(service, options());
            Runtime.getRuntime().addShutdownHook(new Thread(shared::quit));
        }
        return shared;
    }

    private static ChromeOptions options() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser().orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        return options;
    }

    private static Optional<File> browser() {
        return Programs.onPath("chromium", "chromium-browser");
    }

    private static Optional<File> driver() {
        return Programs.onPath("chromedriver");
    }
}
