package snake.browser.support;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.util.function.BooleanSupplier;
import org.openqa.selenium.Keys;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;

/** Someone who follows "Find my bug" by hand: runs their program on each input, and enters what it printed. */
public record Solver(Tab tab) {
    /** Passes the three samples. */
    public static final Source APPLES_STAY = Source.SETS.with("apples.remove", "apples.contains");

    private static final int PATIENCE = 25;

    public String offer() {
        eventually(() -> assertThat(tab.value("#finder-input")).isNotEmpty());
        return tab.value("#finder-input");
    }

    public void answer(Solution program) {
        Long printed = program.answer(offer());
        if (printed == null) {
            tab.click("#finder-crashed");
        } else {
            tab.fill("#finder-printed", printed.toString(), Keys.ENTER);
        }
        tab.seesPart("#finder-progress", "right,");
    }

    public void answerUntil(Solution program, BooleanSupplier enough) {
        for (int answers = 0; !enough.getAsBoolean(); answers++) {
            assertThat(answers).as("answers entered").isLessThan(PATIENCE);
            answer(program);
        }
    }
}
