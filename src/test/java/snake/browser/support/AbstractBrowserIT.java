package snake.browser.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.springframework.boot.test.web.server.LocalServerPort;

/** Gives each test a clean tab on the real service, and fails it if the browser's console complains. */
@BrowserTest
public abstract class AbstractBrowserIT {
    public static final String FIRST_SAMPLE = "#v=1&size=6&apples=3.4,2.5,5.3&turns=3R,15L,17R";
    public static final String FIRST_SAMPLE_TEXT = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
    public static final String INTO_THE_TAIL = "#v=1&size=2&apples=1.2,2.2,2.1&turns=1R,2R,3R";

    /** The browser logs every refused call, also those that a test makes on purpose. */
    private static final String REFUSED_CALL = ".*/api/.* responded with a status of (400|422|502|503).*";

    /** The browser looks for an icon while it shows a file that names none. */
    private static final String MISSING_ICON = ".*/favicon.ico .* responded with a status of 404.*";

    public Tab tab;

    @LocalServerPort
    private int port;

    @BeforeAll
    static void requireBrowser(TestInfo tests) {
        Chromium.require(tests.getDisplayName());
    }

    @BeforeEach
    void openCleanTab() {
        tab = new Tab(Chromium.shared());
        leaveThePage();
        tab.script("localStorage.clear(); sessionStorage.clear()");
        tab.devTools("Page.resetNavigationHistory", Map.of());
        tab.preferLanguages("en-US");
        tab.preferColours("light");
        tab.resize(1280, 1000);
    }

    @AfterEach
    void consoleHasNoComplaints() {
        List<String> complaints = tab.complaints();
        leaveThePage();
        assertThat(complaints)
                .filteredOn(line -> !line.matches(REFUSED_CALL) && !line.matches(MISSING_ICON))
                .isEmpty();
    }

    protected String home() {
        return "http://127.0.0.1:" + port + "/";
    }

    /** Opens the replay page and waits for its board. */
    protected void openGame(String link) {
        tab.open(home() + link);
        Tab.eventually(() -> tab.find("#field"));
    }

    protected void seesSecond(String second) {
        Tab.eventually(() -> assertThat(tab.find("#now-second").getText()).startsWith(second + " / "));
    }

    protected void seesApples(String... cells) {
        Tab.eventually(() -> assertThat(cellsOf("apple")).containsExactly(cells));
    }

    /** The cells, as {@code row.col}, on which the board draws that piece. */
    protected List<String> cellsOf(String piece) {
        return tab.strings(
                "return [...document.querySelectorAll(arguments[0])].map(piece => piece.dataset.cell)",
                "#board [data-piece=" + piece + "]");
    }

    protected List<String> mistakes() {
        return tab.strings("return [...document.querySelectorAll('[data-mistake]')].map(it => it.dataset.mistake)");
    }

    /**
     * Shows a file of the service that runs no script, so that nothing fills the storage once it is emptied. A new tab or
     * about:blank would cost each test a process of the browser.
     */
    private void leaveThePage() {
        tab.open(home() + "css/board.css");
    }
}
