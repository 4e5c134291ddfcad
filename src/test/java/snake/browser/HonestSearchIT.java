package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.Solver;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;

/** The search by hand claims no more than its answers show, and doubts those that may be typos or out of date. */
class HonestSearchIT extends AbstractBrowserIT {
    private static final Solution RIGHT = Source.GRID.compile();

    private Solver solver;

    @BeforeEach
    void start() {
        solver = new Solver(tab);
        openGame("");
        tab.click("#finder-start");
    }

    @Test
    void aLoneFailureIsMarkedAndAskedAboutAgain() {
        tab.fill("#finder-printed", "8", Keys.ENTER);
        answerUntilAskedAgain();
        tab.click("#finder-answers summary");
        tab.seesPart("#finder-answer-list li:first-child", "wrong, should be 9");
        tab.seesPart("#finder-answer-list li:last-child", "✓ right");

        tab.fill("#finder-printed", "9", Keys.ENTER);
        tab.seesPart("#finder-changed", "Earlier your program printed 8", "Have you changed the program");
        tab.click("#finder-changed button:last-child");

        tab.seesPart("#finder-progress", "4 right, 0 wrong", "Step 1 of 2");
    }

    @Test
    void aMendedProgramIsNotBlamedForItsOldAnswers() {
        solver.answerUntil(Solver.APPLES_STAY.compile(), () -> mistakes().contains("APPLE_STAYS"));
        tab.click("#finder-stop");
        tab.seesPart("#finding", "Your program printed");

        tab.fill("#explain-printed", tab.find("#answer").getText(), Keys.ENTER);
        tab.seesPart("#explain-changed", "Have you changed the program");
        tab.doesNotSee("#finding");
        tab.doesNotSee("#explain-further");
        tab.click("#explain-changed button:first-child");

        tab.seesPart("#finder-progress", "1 right, 0 wrong");
        assertThat(mistakes()).isEmpty();
    }

    @Test
    void keepingAnAnswerReturnsToItsPlaceInTheReview() {
        solver.answer(RIGHT);
        tab.click("#finder-answers summary");
        tab.click("#finder-answer-list button");

        tab.click("#finder-cancel");

        tab.hasFocusOn("#finder-answer-list button");
    }

    private void answerUntilAskedAgain() {
        solver.answerUntil(RIGHT, () -> tab.find("#finder-prompt").getText().equals("Run input 1 once more"));
        assertThat(solver.offer()).isEqualTo(FIRST_SAMPLE_TEXT);
    }
}
