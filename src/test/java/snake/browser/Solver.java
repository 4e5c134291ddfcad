package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.Tab.eventually;

import java.util.function.BooleanSupplier;
import org.openqa.selenium.Keys;
import snake.diagnosis.solutions.Solution;
import snake.diagnosis.solutions.Source;

/** Someone who follows "Find my bug" by hand: runs their program on each input, and enters what it printed. */
record Solver(Tab tab) {
    /** Passes the three samples. */
    static final Source APPLES_STAY = Source.SETS.with("apples.remove", "apples.contains");

    private static final int PATIENCE = 25;

    String offer() {
        eventually(() -> assertThat(tab.value("#finder-input")).isNotEmpty());
        return tab.value("#finder-input");
    }

    void answer(Solution program) {
        Long printed = program.answer(offer());
        if (printed == null) {
            tab.click("#finder-crashed");
        } else {
            tab.fill("#finder-printed", printed.toString(), Keys.ENTER);
        }
        tab.seesPart("#finder-progress", "right,");
    }

    void answerUntil(Solution program, BooleanSupplier enough) {
        for (int answers = 0; !enough.getAsBoolean(); answers++) {
            assertThat(answers).as("answers entered").isLessThan(PATIENCE);
            answer(program);
        }
    }
}
