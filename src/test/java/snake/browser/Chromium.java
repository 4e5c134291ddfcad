package snake.browser;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The installed browser. Both programs are named to Selenium, so that it never looks for them on the network. */
final class Chromium {
    private static ChromeDriver shared;

    private Chromium() {}

    /** Skips the calling tests where there is no browser, unless SNAKE_REQUIRE_BROWSER is true. */
    static void require(String tests) {
        if (browser().isPresent() && driver().isPresent()) {
            return;
        }
        String reason = "chromium and chromedriver are not both on PATH";
        if (Boolean.parseBoolean(System.getenv("SNAKE_REQUIRE_BROWSER"))) {
            throw new AssertionError("SNAKE_REQUIRE_BROWSER is true, but " + reason);
        }
        System.out.println("Skipping " + tests + ": " + reason + ".");
        abort(reason);
    }

    /** One browser serves all tests, since starting it takes longer than most of them. */
    static synchronized ChromeDriver shared() {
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
        return onPath("chromium").or(() -> onPath("chromium-browser"));
    }

    private static Optional<File> driver() {
        return onPath("chromedriver");
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }
}
