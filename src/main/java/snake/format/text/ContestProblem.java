package snake.format.text;

import snake.format.support.WholeNumbers;

/** The problems whose input texts are read. Each is a size and then lists, and a list is a count and so many pairs. */
public enum ContestProblem {
    /** Apples, then turns. */
    PROBLEM_3190(2),
    /** Turns alone. */
    PROBLEM_10875(1);

    private final int lists;

    ContestProblem(int lists) {
        this.lists = lists;
    }

    /** Whether there are enough values for the counts among them. */
    boolean startsWithGame(String[] values) {
        long used = 1;
        for (int list = 0; list < lists; list++) {
            long count = used < values.length ? WholeNumbers.ofTyped(values[(int) used]) : -1;
            if (count < 0 || count > values.length) {
                return false;
            }
            used += 1 + 2 * count;
        }
        return used <= values.length;
    }
}
