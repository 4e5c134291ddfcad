package snake.core.format.text;

/** The problems whose input texts are read. Each is a size and then lists, and a list is a count and so many pairs. */
public enum ContestProblem {
    /** Apples, then turns. */
    PROBLEM_3190(3),
    /** Turns alone. */
    PROBLEM_10875(2);

    private final int minValues;

    ContestProblem(int minValues) {
        this.minValues = minValues;
    }

    /** How many values its shortest game has. */
    int minValues() {
        return minValues;
    }
}
