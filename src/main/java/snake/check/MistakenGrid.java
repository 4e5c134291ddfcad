package snake.check;

import java.util.Arrays;
import snake.check.Rules.AppleGoes;
import snake.game.Cell;
import snake.game.Game;

/** The apples and the body as most solutions keep them: marks on a grid, and a queue that may disagree with it. */
final class MistakenGrid {
    private static final byte APPLE = 1;
    private static final byte BODY = 2;

    private final Rules rules;
    /** Leaves room for one line too many on each side. */
    private final int width;

    private final byte[] marks;
    /** Every cell that the head has been in. The body is from {@code tail} to {@code head}. */
    private char[] trail = new char[64];

    private int tail;
    private int head;

    MistakenGrid(Game game, Rules rules) {
        this.rules = rules;
        this.width = game.boardSize() + 2;
        this.marks = new byte[width * width];
        for (Cell apple : game.apples()) {
            int row = apple.row() + rules.appleShift;
            int col = apple.col() + rules.appleShift;
            marks[rules.applesTransposed ? index(col, row) : index(row, col)] = APPLE;
        }
        trail[0] = index(1, 1);
        if (rules.startMarked) {
            marks[trail[0]] |= BODY;
        }
    }

    int length() {
        return head - tail + 1;
    }

    /** Moves the head into a cell, or returns false if the solution sees the body there. */
    boolean enter(int row, int col) {
        char cell = index(row, col);
        boolean apple = (marks[cell] & APPLE) != 0;
        if ((marks[cell] & BODY) != 0 && !overlooksBody(cell, apple)) {
            return false;
        }
        if (apple && rules.appleGoes == AppleGoes.AT_ONCE) {
            marks[cell] &= ~APPLE;
        }
        pushHead(cell);
        if (!apple && rules.tailMoves) {
            popTail();
        }
        if (!rules.tailFreedLast) {
            marks[cell] |= BODY;
        }
        return true;
    }

    private boolean overlooksBody(char cell, boolean apple) {
        return !rules.bodyChecked || (apple ? rules.appleHidesBody : rules.mayEnterTail && cell == trail[tail]);
    }

    private void pushHead(char cell) {
        if (++head == trail.length) {
            trail = Arrays.copyOf(trail, 4 * trail.length);
        }
        trail[head] = cell;
        marks[cell] |= BODY;
    }

    private void popTail() {
        char cell = trail[tail++];
        marks[cell] = rules.appleGoes == AppleGoes.WITH_THE_TAIL ? 0 : (byte) (marks[cell] & ~BODY);
    }

    private char index(int row, int col) {
        return (char) (row * width + col);
    }
}
