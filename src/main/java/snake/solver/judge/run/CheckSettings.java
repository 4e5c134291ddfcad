package snake.solver.judge.run;

import java.time.Duration;
import java.util.List;
import snake.solver.testcase.TestCase;

/**
 * Says how a program is checked.
 *
 * @param chosenByUser whether the user chose the cases, in which case there is no diagnosis
 * @param windows whether exit codes are those of Windows
 */
public record CheckSettings(
        Runner runner, List<TestCase> cases, boolean chosenByUser, ResourceLimits limits, boolean windows) {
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

    /** Returns the full time that a run gets before it is stopped. */
    public Duration timeLimit() {
        return limits.stopTime();
    }

    public boolean isSingleCase() {
        return cases.size() == 1;
    }

    /** Returns whether the number of cases passed may become a student's mark, so that every case must count. */
    public boolean givesMarks() {
        return runner != Runner.BROWSER;
    }
}
