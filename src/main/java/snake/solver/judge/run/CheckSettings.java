package snake.solver.judge.run;

import java.time.Duration;
import java.util.List;
import snake.solver.testcase.TestCase;

/**
 * How a program is checked.
 *
 * @param chosenByUser whether only these cases are judged, without a diagnosis
 * @param memoryMib at which a run is stopped
 * @param windows whether exit codes are those of Windows
 */
public record CheckSettings(
        Runner runner, List<TestCase> cases, boolean chosenByUser, Duration timeLimit, int memoryMib, boolean windows) {
    /** A run that prints more is stopped. */
    public static final int OUTPUT_LIMIT_MIB = 1;

    /** What runs the program. */
    public enum Runner {
        BROWSER,
        /** {@code check}, which has compiled the source. */
        SOURCE,
        /** {@code check}, with a command of the user's. It runs in the user's folder, so no file is offered there. */
        COMMAND
    }

    public boolean isSingleCase() {
        return cases.size() == 1;
    }
}
