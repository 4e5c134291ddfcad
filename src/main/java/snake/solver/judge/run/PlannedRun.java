package snake.solver.judge.run;

import java.time.Duration;
import snake.solver.testcase.TestCase;

/**
 * A run that the judge asks for.
 *
 * @param withFile whether a file that the program opens holds the input too; otherwise only standard input does
 */
public record PlannedRun(Purpose purpose, TestCase testCase, boolean withFile, Duration timeLimit) {
    private static final int LARGE_BOARD = 20;

    /** Why the judge asks. */
    public enum Purpose {
        CASE,
        /** To learn where the program reads its input, and which of its numbers is the answer. */
        PROBE,
        /** To see whether it is right when the lines of the input end as on Windows. */
        CRLF,
        /** To see whether it reads its input at all. */
        EMPTY_INPUT,
        /** The diagnosis asked for the game. */
        SEARCH;

        boolean changesTheInput() {
            return this == CRLF || this == EMPTY_INPUT;
        }
    }

    /** The text that the program is given. */
    public String input() {
        return switch (purpose) {
            case CRLF -> testCase.input().replace("\n", "\r\n");
            case EMPTY_INPUT -> "\n";
            case CASE, PROBE, SEARCH -> testCase.input();
        };
    }

    /** Whether a right program may print a great deal on this game, or recurse deeply. */
    boolean isLargeGame() {
        return testCase.isLong() || testCase.game().boardSize() > LARGE_BOARD;
    }
}
