package snake.solver.judge.run;

import java.time.Duration;
import snake.solver.testcase.TestCase;

/**
 * Describes a run that the judge asks its caller to make.
 *
 * @param withFile whether a file that the program opens holds the input too; otherwise only standard input does
 */
public record PlannedRun(Purpose purpose, TestCase testCase, boolean withFile, Duration timeLimit) {
    /** Says why the judge asks for the run. */
    public enum Purpose {
        CASE,
        /** The run shows where the program reads its input, and which of its numbers is the answer. */
        PROBE,
        /** The run shows whether the program is right when the lines of the input end as on Windows. */
        CRLF,
        /** The run shows whether the program reads its input at all. */
        EMPTY_INPUT,
        /** The diagnosis asked for the game. */
        SEARCH;

        boolean changesTheInput() {
            return this == CRLF || this == EMPTY_INPUT;
        }
    }

    /** Returns the text that the program is given. */
    public String input() {
        return switch (purpose) {
            case CRLF -> testCase.input().replace("\n", "\r\n");
            case EMPTY_INPUT -> "\n";
            case CASE, PROBE, SEARCH -> testCase.input();
        };
    }
}
