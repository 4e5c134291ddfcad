package snake.browser.program;

import org.junit.jupiter.api.AfterAll;
import org.openqa.selenium.remote.RemoteWebDriver;
import snake.browser.support.Firefox;

class FirefoxRunnerIT extends AbstractRunnerIT {
    private RemoteWebDriver firefox;

    @Override
    RemoteWebDriver browser() {
        firefox = Firefox.start("FirefoxRunnerIT");
        return firefox;
    }

    @AfterAll
    void quitFirefox() {
        if (firefox != null) {
            firefox.quit();
        }
    }
}
