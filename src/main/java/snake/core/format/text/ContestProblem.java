package snake.core.format.text;

/**
 * Names the problems whose input texts are read. A text is a size and then lists, and a list is a count of pairs
 * followed by those pairs.
 */
public enum ContestProblem {
    /** The text lists apples, and then turns. */
    PROBLEM_3190(3),
    /** The text lists only turns. */
    PROBLEM_10875(2);

    private final int minValues;

    ContestProblem(int minValues) {
        this.minValues = minValues;
    }

    /** Returns how many values the problem's shortest game has. */
    int minValues() {
        return minValues;
    }
}
