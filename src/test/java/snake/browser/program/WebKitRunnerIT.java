package snake.browser.program;

import org.junit.jupiter.api.AfterAll;
import org.openqa.selenium.remote.RemoteWebDriver;
import snake.browser.support.WebKit;

class WebKitRunnerIT extends AbstractRunnerIT {
    private WebKit webKit;

    @Override
    RemoteWebDriver browser() {
        webKit = WebKit.start("WebKitRunnerIT");
        return webKit.driver();
    }

    @Override
    boolean locatesTrapsInC() {
        return false;
    }

    @AfterAll
    void quitWebKit() {
        if (webKit != null) {
            webKit.quit();
        }
    }
}
