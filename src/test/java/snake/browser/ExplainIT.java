package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.Tab;

class ExplainIT extends AbstractBrowserIT {
    @Test
    void aWrongAnswerListsMistakesAndJumpsToWhereTheFirstShows() {
        openGame(INTO_THE_TAIL + "&at=0");

        tab.fill("#explain-printed", "5", Keys.ENTER);

        tab.seesPart("#explain-summary", "consistent with");
        assertThat(mistakes()).contains("START_CELL_UNMARKED", "TAIL_MOVES_FIRST");
        seesSecond("4");

        tab.click("#to-start");
        tab.click("#explanations button");
        seesSecond("4");
    }

    @Test
    void answersThatNeedNoMistakeSaySo() {
        openGame("");

        tab.fill("#explain-printed", "9", Keys.ENTER);
        tab.seesPart("#explain-summary", "the right answer for this game");
        tab.fill("#explain-printed", "4242", Keys.ENTER);
        tab.seesPart("#explain-summary", "No known mistake");
        tab.fill("#explain-printed", "9.5", Keys.ENTER);
        tab.seesPart("#explain-summary", "whole number");
    }

    @Test
    void theBannerCountsTheMistakesThatFitAndSaysWhyASnakeIsMissing() {
        openGame("#v=1&size=2&turns=1R&at=0");
        tab.fill("#explain-printed", "2", Keys.ENTER);
        tab.seesPart("#explain-summary", "consistent with this mistake");
        tab.seesPart("#explanations", "Or this one, which gives the same answers");
        List<WebElement> candidates = tab.find("#explanations").findElements(By.tagName("button"));
        tab.seesPart("#finding", "1 of " + candidates.size());

        candidates.get(5).click();

        tab.seesPart("#finding", "6 of " + candidates.size(), "only for the first five");
    }

    @Test
    void aCrashIsExplainedToo() {
        openGame("#v=1&size=6&turns=3R&at=0");

        tab.click("#explain-crashed");

        Tab.eventually(() -> assertThat(mistakes()).contains("TURN_LIST_OVERRUN"));
    }

    @Test
    void aGameOutsideTheContestsLimitsIsNotDiagnosed() {
        openGame("#v=1&size=101&turns=3R&at=0");

        tab.fill("#explain-printed", "5", Keys.ENTER);

        tab.seesPart("#explain-summary", "contest's limits", "101");
        assertThat(tab.find("#explain-summary").getText()).doesNotContain("Attempt");
    }

    @ParameterizedTest
    @CsvSource({
        "'size=2&apples=1.2,2.2,2.1&turns=1R,2R,3R', 5, 1.1",
        "'size=3&apples=1.2&turns=1R,2R,3R,4R', 2, 2.1",
        "'size=4&apples=1.2,1.3&turns=3R,5R', 10, 3.0"
    })
    void onASmallBoardNeitherHeadIsCoveredAndTheCellWhereTheyPartIsMarked(String game, String printed, String cell) {
        openGame("#v=1&" + game + "&at=0");

        tab.fill("#explain-printed", printed, Keys.ENTER);

        Tab.eventually(() -> assertThat(cellsOf("parting")).containsExactly(cell));
        assertThat(tab.strings("""
                        const board = document.getElementById('board');
                        board.style.pointerEvents = 'auto';
                        const snakeOf = (piece) => (piece.closest('g:has(.mistaken-trunk)') ? 'mistaken' : 'right');
                        return [...board.querySelectorAll('[data-piece$=head], [data-piece=mistaken-end]')].map((head) => {
                          const { x, y, width, height } = head.getBoundingClientRect();
                          const steps = [0.1, 0.3, 0.5, 0.7, 0.9];
                          const pieces = steps
                              .flatMap((a) => steps.map((b) => document.elementsFromPoint(x + a * width, y + b * height)))
                              .filter((stack) => stack.includes(head))
                              .flatMap((stack) => stack.filter((piece) => piece.matches('#board g > *')));
                          return [...new Set(pieces.map(snakeOf))].join(' and ');
                        });
                        """)).containsExactly("right", "mistaken");
    }

    @Test
    void theSolversSnakeIsDrawnFromWhereItPartsUntilItsOwnEnd() {
        openGame(INTO_THE_TAIL + "&at=0");

        tab.fill("#explain-printed", "5", Keys.ENTER);

        tab.sees("#now-second", "4 / 5");
        tab.seesPart("#finding", "Your program printed 5.", "Consistent with");
        assertThat(cellsOf("dazed-head")).containsExactly("2.1");
        assertThat(cellsOf("mistaken-head")).containsExactly("1.1");
        tab.click("#forward");
        tab.seesPart("#narration", "The right game ended at second 4.", "Your game ended at second 5.");
        assertThat(cellsOf("mistaken-end")).containsExactly("1.1");
        tab.click("#to-start");
        assertThat(cellsOf("mistaken-head")).isEmpty();

        tab.click("#samples [value=first]");
        tab.sees("#now-second", "0 / 9");
        tab.sees("#finding", "");
    }
}
