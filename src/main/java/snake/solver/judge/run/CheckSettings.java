package snake.solver.judge.run;

import java.time.Duration;
import java.util.List;
import snake.solver.testcase.TestCase;

/**
 * Says how a program is checked.
 *
 * @param chosenByUser whether the user chose the cases, in which case there is no diagnosis
 * @param memoryMib the memory at which a run is stopped
 * @param windows whether exit codes are those of Windows
 */
public record CheckSettings(
        Runner runner, List<TestCase> cases, boolean chosenByUser, Duration timeLimit, int memoryMib, boolean windows) {
    /** A run is stopped once its output exceeds this limit. */
    public static final int OUTPUT_LIMIT_MIB = 1;

    /** Says who runs the program. */
    public enum Runner {
        BROWSER,
        /** The {@code check} command runs a source that it has compiled. */
        SOURCE,
        /** The {@code check} command runs the user's own command, for which the judge never tries an input file. */
        COMMAND
    }

    public boolean isSingleCase() {
        return cases.size() == 1;
    }

    /** Returns whether the number of cases passed may become a student's mark, so that every case must count. */
    public boolean givesMarks() {
        return runner != Runner.BROWSER;
    }
}
