package snake.browser;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.remote.RemoteWebDriver;
import snake.browser.support.WebKit;

class WebKitIT extends AbstractMainPathsIT {
    private WebKit webKit;

    @BeforeAll
    void start() {
        webKit = WebKit.start("WebKitIT");
    }

    @Override
    RemoteWebDriver browser() {
        return webKit.driver();
    }

    @AfterAll
    void quit() {
        if (webKit != null) {
            webKit.quit();
        }
    }
}
