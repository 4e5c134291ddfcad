package snake.format.text;

import snake.format.support.WholeNumbers;
import snake.game.Limits;

/** The problems whose input texts are read. Each is a size and then lists, and a list is a count and so many pairs. */
public enum ContestProblem {
    /** Apples, then turns. */
    PROBLEM_3190(Limits.MIN_BOARD_SIZE, 2),
    /** Turns alone. */
    PROBLEM_10875(1, 1);

    private final int smallestSize;
    private final int lists;

    ContestProblem(int smallestSize, int lists) {
        this.smallestSize = smallestSize;
        this.lists = lists;
    }

    /** Whether the first value is a size, and there are enough others for the counts among them. */
    boolean startsWithGame(String[] values) {
        long used = 1;
        for (int list = 0; list < lists; list++) {
            long count = used < values.length ? WholeNumbers.ofTyped(values[(int) used]) : -1;
            if (count < 0 || count > values.length) {
                return false;
            }
            used += 1 + 2 * count;
        }
        return used <= values.length && WholeNumbers.ofTyped(values[0]) >= smallestSize;
    }
}
