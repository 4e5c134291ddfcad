package snake.solver.diagnosis.mistake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.solver.diagnosis.mistake.BugSwitches.AppleGoes;
import snake.solver.diagnosis.mistake.BugSwitches.Dequeued;

/** Keeps the apples and the body as most solutions do: as marks on a grid, and a queue that may disagree with them. */
final class MistakenGrid {
    private static final byte APPLE = 1;
    private static final byte BODY = 2;

    private final BugSwitches bugs;
    /** The grid has room for one extra row and column on each side of the board. */
    private final int width;

    private final byte[] marks;
    /** Holds the body's queue, from index {@code tail} to index {@code head}. */
    private char[] trail = new char[64];

    private int tail;
    private int head;

    MistakenGrid(Game game, BugSwitches bugs) {
        this.bugs = bugs;
        this.width = game.boardSize() + 2;
        this.marks = new byte[width * width];
        for (Cell apple : game.apples()) {
            int row = apple.row() + bugs.appleShift;
            int col = apple.col() + bugs.appleShift;
            marks[bugs.applesTransposed ? index(col, row) : index(row, col)] = APPLE;
        }
        trail[0] = index(1, 1);
        if (bugs.startMarked) {
            marks[trail[0]] |= BODY;
        }
    }

    int length() {
        return head - tail + 1;
    }

    Cell tailCell() {
        return cellAt(trail[tail]);
    }

    /** Moves the head into a cell. It returns false instead if the buggy program's grid marks that cell as body. */
    boolean enter(int row, int col) {
        char cell = index(row, col);
        boolean apple = (marks[cell] & APPLE) != 0;
        if ((marks[cell] & BODY) != 0 && !overlooksBody(cell, apple)) {
            return false;
        }
        if (apple && bugs.appleGoes == AppleGoes.AT_ONCE) {
            marks[cell] &= ~APPLE;
        }
        Dequeued dequeued = apple ? Dequeued.NONE : bugs.dequeued;
        switch (dequeued) {
            case TAIL -> {
                pushHead(cell);
                free(trail[tail++]);
                if (!bugs.tailFreedLast) {
                    marks[cell] |= BODY;
                }
            }
            case OLD_HEAD -> {
                free(trail[head--]);
                pushHead(cell);
            }
            case NEW_HEAD -> {}
            case NONE -> pushHead(cell);
        }
        if (apple && !bugs.mealCellMarked) {
            marks[cell] &= ~BODY;
        }
        return true;
    }

    /** Returns the cells in the queue, from the newest to the oldest. */
    List<Cell> body() {
        List<Cell> cells = new ArrayList<>();
        for (int i = head; i >= tail; i--) {
            cells.add(cellAt(trail[i]));
        }
        return cells;
    }

    private boolean overlooksBody(char cell, boolean apple) {
        return !bugs.bodyChecked || (apple ? bugs.appleHidesBody : bugs.mayEnterTail && cell == trail[tail]);
    }

    private void pushHead(char cell) {
        if (++head == trail.length) {
            trail = Arrays.copyOf(trail, 4 * trail.length);
        }
        trail[head] = cell;
        marks[cell] |= BODY;
    }

    private void free(char cell) {
        marks[cell] = bugs.appleGoes == AppleGoes.WITH_THE_TAIL ? 0 : (byte) (marks[cell] & ~BODY);
    }

    private Cell cellAt(char index) {
        return new Cell(index / width, index % width);
    }

    private char index(int row, int col) {
        return (char) (row * width + col);
    }
}
