package snake.check;

/** The rules as a solution has them. A new instance has them all right, and a {@link Mistake} changes a few. */
final class Rules {
    /** When an eaten apple leaves the board. */
    enum AppleGoes {
        AT_ONCE,
        WITH_THE_TAIL,
        NEVER
    }

    /** What becomes of a turn that a mistake has moved to second 0. */
    enum TurnAtZero {
        MADE,
        SKIPPED,
        STALLS_THE_QUEUE
    }

    boolean applesTransposed;
    /** Added to each apple's row and column. */
    int appleShift;

    AppleGoes appleGoes = AppleGoes.AT_ONCE;
    /** A cell with an apple is not tested for the body. */
    boolean appleHidesBody;

    boolean startMarked = true;
    boolean bodyChecked = true;
    boolean tailMoves = true;
    boolean mayEnterTail;
    /** The tail's cell is freed after the head's is marked, which unmarks the head if they are the same. */
    boolean tailFreedLast;

    /** Added to each turn's time. */
    int turnDelay;

    TurnAtZero turnAtZero = TurnAtZero.MADE;
    boolean timesRelative;
    boolean turnsSwapped;
    /** How many seconds are played after the last turn. */
    int secondsAfterLastTurn = Integer.MAX_VALUE;

    boolean printsWhenTurnsRunOut = true;

    /** The first row and column. */
    int firstLine = 1;
    /** Rows and columns beyond the board's last; negative if some are missing. */
    int extraLines;
    /** The grid is no larger than the board, so an apple or the head past its last line is a crash. */
    boolean crashesPastBoard;

    /** Added to the answer. */
    int answerShift;

    boolean mayGiveNoAnswer() {
        return crashesPastBoard || !printsWhenTurnsRunOut;
    }
}
