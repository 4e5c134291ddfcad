package snake.browser;

import org.junit.jupiter.api.AfterAll;
import org.openqa.selenium.remote.RemoteWebDriver;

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
