package snake.browser;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.remote.RemoteWebDriver;
import snake.browser.support.Firefox;

class FirefoxIT extends AbstractMainPathsIT {
    private RemoteWebDriver firefox;

    @BeforeAll
    void start() {
        firefox = Firefox.start("FirefoxIT");
    }

    @Override
    RemoteWebDriver browser() {
        return firefox;
    }

    @AfterAll
    void quit() {
        if (firefox != null) {
            firefox.quit();
        }
    }
}
