package snake.browser;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;
import snake.browser.support.ProgramPanel;
import snake.browser.support.Programs;

/** Nothing is lost to a reload or a slow reply, and nothing stale is shown. src/test/js has the state's own tests. */
class OneStateIT extends AbstractBrowserIT {
    @Test
    void clearedAnswersOutliveAStopAndAReload() {
        startSearchWith("9");
        tab.click("#finder-restart");
        tab.click("#finder-stop");
        tab.doesNotSee("#finder-question");

        tab.reload();
        tab.click("#finder-recover");

        tab.seesPart("#finder-progress", "1 right");
        tab.doesNotSee("#finder-recover");
    }

    @Test
    void clearedAnswersOutliveAnAnswerThatComesFromExplain() {
        startSearchWith("9");
        tab.fill("#explain-printed", "8", Keys.ENTER);
        tab.seesPart("#explain-changed", "Have you changed");
        tab.click("#finder-restart");
        tab.click("#explain-further");
        tab.seesPart("#finder-progress", "0 right, 1 wrong");

        tab.click("#finder-recover");

        tab.seesPart("#finder-progress", "1 right, 0 wrong");
    }

    @Test
    void whatARunPrintedStaysAboveTheBoardAfterAReload() {
        Programs.requireRuntimes("OneStateIT");
        openGame("");
        ProgramPanel panel = new ProgramPanel(tab);
        panel.enter("console.log(5)");
        tab.click("#program-run");
        tab.sees("#finding", "Your program printed 5.");

        tab.reload();
        tab.sees("#finding", "Your program printed 5.");

        panel.enter("console.log(9)");
        tab.seesPart("#finding", "Before your change");
        tab.click("#program-run");
        tab.seesPart("#run-verdict", "PASSED");
        tab.doesNotSee("#finding");
    }

    @Test
    void theBoardShowsTheLatestExplainedAnswerAfterAReload() {
        openGame(INTO_THE_TAIL + "&at=0");
        tab.fill("#explain-printed", "5", Keys.ENTER);
        tab.seesPart("#finding", "printed 5");
        tab.reload();
        tab.seesPart("#finding", "printed 5");
        tab.click("#copy-link");
        tab.seesPart("#share-status", "not your answer or your snake");
        tab.click("#explain-further");
        tab.seesPart("#finder-progress", "1 wrong");
        tab.click("#finder-stop");
        tab.seesPart("#finding", "printed 5");

        tab.fill("#explain-printed", "4", Keys.ENTER);
        tab.seesPart("#explain-summary", "right answer");
        tab.reload();

        tab.seesPart("#explain-summary", "right answer");
        tab.seesPart("#finder-progress", "1 wrong");
        tab.doesNotSee("#finding");
    }

    @Test
    void anOpenQuestionAndTheLastSecondOutliveAReload() {
        startSearchWith("9");
        tab.fill("#finder-printed", "1", Keys.ENTER);
        tab.seesPart("#finder-progress", "1 wrong");
        tab.click("#finder-answers summary");
        tab.click("#finder-answer-list button");
        tab.fill("#finder-printed", "8", Keys.ENTER);
        tab.seesPart("#finder-changed", "Have you changed");

        tab.script("document.getElementById('to-end').click(); location.reload()");

        tab.sees("#now-second", "9 / 9");
        tab.seesPart("#finder-changed", "Earlier your program printed 9");
        tab.seesValue("#finder-printed", "8");
    }

    @Test
    void aVerdictOutlivesAReloadButNotItsProgram() {
        Programs.requireRuntimes("OneStateIT");
        openGame("");
        ProgramPanel panel = new ProgramPanel(tab);
        panel.check(ProgramPanel.JAVASCRIPT_WHOSE_APPLES_STAY);
        tab.seesPart("#finding", "apple stays");

        tab.reload();
        panel.seesVerdict("FAILED");
        tab.seesPart("#finding", "apple stays");
        tab.click("#program-run");
        tab.seesPart("#run-verdict", "Your answer");
        tab.reload();
        tab.seesPart("#run-verdict", "Your answer");

        panel.check("console.log(");
        tab.seesPart("#program-faults", "SyntaxError");
        panel.enter("");
        tab.sees("#program-faults", "");
        tab.sees("#program-verdict", "");
    }

    @Test
    void waitingEditsBelongToTheirGameAndAreWhatUndoTakesBack() throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            tab.open(proxy.address() + "#v=1&size=7&turns=3R&at=0");
            tab.sees("#answer", "10");
            tab.clickCell(5, 5);
            tab.seesValue("#source", "7\n1\n5 5\n1\n3 D\n");

            proxy.holdPosts();
            tab.clickCell(6, 6);
            tab.clickCell(7, 7);
            tab.click("#undo");
            proxy.releasePosts();
            tab.seesValue("#source", "7\n2\n5 5\n6 6\n1\n3 D\n");

            proxy.holdPosts();
            List.of(5, 6, 7).forEach(col -> tab.clickCell(3, col));
            tab.click("#samples [value=second]");
            proxy.releasePosts();
            tab.sees("#answer", "21");
            // Edits are made in order, so this one comes after any that are left.
            tab.clickCell(9, 9);
            seesApples("1.2", "1.3", "1.4", "1.5", "9.9");
        }
    }

    @Test
    void neitherTheSnakeNorABrokenSecondMakesAnEdit() {
        openGame("#v=1&size=7&turns=3R&at=1");
        tab.clickCell(1, 2);
        tab.click("#by-hand summary");
        tab.fill("#turn-time", "7-");
        tab.click("#turn-left");

        tab.fill("#size", "8", Keys.ENTER);

        tab.seesValue("#source", "8\n0\n1\n3 D\n");
    }

    @Test
    void aGifsRangeOutlastsAnEditAndLosesItsRefusalWhenCorrected() {
        openGame(FIRST_SAMPLE + "&at=0");
        tab.fill("#gif-from", "99", Keys.ENTER);
        tab.seesPart("#share-status", "9");
        tab.fill("#gif-from", "2");
        tab.sees("#share-status", "");

        tab.click("#by-hand summary");
        tab.fill("#size", "7", Keys.ENTER);

        tab.seesValue("#gif-to", "10");
        tab.seesValue("#gif-from", "2");

        tab.click("#samples [value=second]");
        tab.seesValue("#gif-from", "0");
    }

    @Test
    void aPhoneIsToldTheProblemAndTheEmptyBoardCanBeExplained() {
        tab.resize(390, 720);
        openGame("");
        tab.seesPart(".masthead p", "3190");

        tab.click("#samples [value=empty]");
        tab.fill("#explain-printed", "11", Keys.ENTER);

        tab.seesPart("#explanations", "one too large");
    }

    private void startSearchWith(String answer) {
        openGame("");
        tab.click("#finder-start");
        tab.fill("#finder-printed", answer, Keys.ENTER);
        tab.seesPart("#finder-progress", "1 right");
    }
}
