package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.firefox.FirefoxCommandContext;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.remote.RemoteWebDriver;
import snake.browser.support.Firefox;
import snake.browser.support.Tab;

class FirefoxIT extends AbstractMainPathsIT {
    private FirefoxDriver firefox;

    @BeforeAll
    void start() {
        firefox = Firefox.start("FirefoxIT");
    }

    @Override
    RemoteWebDriver browser() {
        return firefox;
    }

    @Test
    void aReopenedTabHasTheSameProgram() {
        String home = firefox.getCurrentUrl();
        String first = firefox.getWindowHandle();
        firefox.switchTo().newWindow(WindowType.TAB).get(home);
        tab.sees("#answer", "10");
        tab.click("#program");
        tab.press("a = 1", Keys.ENTER, "b = a");
        tab.seesValue("#program", "a = 1\nb = a");
        firefox.close();

        reopenClosedTab(first);

        tab.seesPart("#gif-advice", "frames");
        assertThat(tab.value("#program")).isEqualTo("a = 1\nb = a");
    }

    /** Reopens the tab as Ctrl+Shift+T does, and leaves it as the only one. */
    private void reopenClosedTab(String other) {
        firefox.switchTo().window(other);
        firefox.setContext(FirefoxCommandContext.CHROME);
        firefox.executeScript("SessionStore.undoCloseTab(window, 0)");
        firefox.setContext(FirefoxCommandContext.CONTENT);
        Tab.eventually(() -> assertThat(firefox.getWindowHandles()).hasSize(2));
        firefox.close();
        firefox.switchTo().window(firefox.getWindowHandles().iterator().next());
    }

    @AfterAll
    void quit() {
        if (firefox != null) {
            firefox.quit();
        }
    }
}
