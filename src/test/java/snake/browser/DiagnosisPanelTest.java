package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class DiagnosisPanelTest extends BrowserTest {
    @Test
    void aWrongAnswerListsMistakesAndJumpsToWhereTheFirstShows() {
        openGame(INTO_THE_TAIL + "&at=0");

        tab.fill("#printed", "5", Keys.ENTER);

        tab.seesPart("#diagnosis-summary", "consistent with");
        assertThat(mistakes()).contains("START_CELL_UNMARKED", "TAIL_MOVES_FIRST");
        seesSecond("4");

        tab.click("#to-start");
        tab.click("#explanations button");
        seesSecond("4");
    }

    @Test
    void answersThatNeedNoMistakeSaySo() {
        openGame("");

        tab.fill("#printed", "9", Keys.ENTER);
        tab.seesPart("#diagnosis-summary", "the right answer for this game");
        tab.fill("#printed", "4242", Keys.ENTER);
        tab.seesPart("#diagnosis-summary", "no known mistake");
        tab.fill("#printed", "9.5", Keys.ENTER);
        tab.seesPart("#diagnosis-summary", "whole number");
    }

    @Test
    void aCrashIsExplainedToo() {
        openGame("#v=1&size=6&turns=3R&at=0");

        tab.click("#crashed");

        Tab.eventually(() -> assertThat(mistakes()).contains("TURN_LIST_OVERRUN"));
    }

    @Test
    void aGameOutsideTheContestsLimitsIsNotDiagnosed() {
        openGame("#v=1&size=101&turns=3R&at=0");

        tab.fill("#printed", "5", Keys.ENTER);

        tab.seesPart("#diagnosis-summary", "contest's limits", "101");
    }

    private List<String> mistakes() {
        return tab.strings("return [...document.querySelectorAll('[data-mistake]')].map(it => it.dataset.mistake)");
    }
}
