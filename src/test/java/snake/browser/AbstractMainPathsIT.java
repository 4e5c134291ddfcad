package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.Keys;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.springframework.boot.test.web.server.LocalServerPort;
import snake.browser.support.BrowserTest;
import snake.browser.support.ProgramPanel;
import snake.browser.support.Programs;
import snake.browser.support.Tab;

/** The main paths in another browser than Chromium, whose undo, clipboard and history are its own. */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AbstractMainPathsIT {
    Tab tab;

    @LocalServerPort
    private int port;

    abstract RemoteWebDriver browser();

    @BeforeEach
    void openALink() {
        tab = Tab.openIn(browser());
        tab.open("http://127.0.0.1:" + port + "/#v=1&size=7&turns=3R&at=4");
        tab.sees("#now-second", "4 / 10");
        tab.seesPart("#gif-advice", "frames");
    }

    /** The next test's page would draw it a moment after it opens, and move its buttons. */
    @AfterEach
    void forgetTheProgram() {
        tab.script("localStorage.clear()");
    }

    @Test
    void aGameIsCopiedPastedEditedAndPlayed() {
        tab.click("#copy-text");
        tab.sees("#share-status", "Copied.");
        tab.click("#samples [value=second]");
        tab.sees("#answer", "21");
        tab.click("#source");
        tab.pressWithControl("a");
        tab.pressWithControl("v");
        tab.sees("#now-second", "0 / 10");

        tab.clickCell(1, 2);
        tab.sees("#now-eaten", "0 / 1");
        tab.pressWithControl("z");
        tab.seesValue("#source", "7\n0\n1\n3 D\n");
        tab.sees("#now-eaten", "0 / 0");

        tab.click("#play");
        eventually(() -> assertThat(tab.address()).endsWith("#v=1&size=7&turns=3R&at=10"));
    }

    @Test
    void aDraftOutlivesAReloadAndASample() {
        tab.fill("#source", "7 0 1 3 X");
        tab.reload();
        tab.seesValue("#source", "7 0 1 3 X");
        tab.seesPart("#faults", "Line 1");

        tab.click("#samples [value=second]");
        tab.sees("#answer", "21");
        // WebKit's own Back skips an entry that no real click has made.
        tab.script("history.back()");

        tab.seesValue("#source", "7 0 1 3 X");
    }

    @Test
    void aProgramIsTypedAndChecked() {
        Programs.requireRuntimes(getClass().getSimpleName());
        ProgramPanel panel = new ProgramPanel(tab);
        tab.click("#program");
        tab.press("  a", Keys.ENTER, "b");
        tab.seesValue("#program", "  a\n  b");

        panel.check(ProgramPanel.JAVASCRIPT_WHOSE_APPLES_STAY);

        panel.seesVerdict("FAILED");
        tab.seesPart("#finding", "Your program printed", "apple stays");
        assertThat(tab.find("[data-piece=parting]").isDisplayed()).isTrue();
    }
}
