package snake.solver.diagnosis.mistake;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;

/** The bugs with which a {@link MistakenGame} is played. A new instance has none, and a {@link Mistake} sets a few. */
final class BugSwitches {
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

    /** The cell that leaves the body's queue in a second without an apple. */
    enum Dequeued {
        TAIL,
        OLD_HEAD,
        NEW_HEAD,
        NONE
    }

    /** A turn after which the snake has no heading, so that its next move ends the game or crashes the program. */
    record BrokenTurn(Heading from, Direction side, boolean crashes) {}

    boolean applesTransposed;
    /** Added to each apple's row and column. */
    int appleShift;

    AppleGoes appleGoes = AppleGoes.AT_ONCE;
    /** A cell with an apple is not tested for the body. */
    boolean appleHidesBody;

    boolean startMarked = true;
    boolean mealCellMarked = true;
    boolean bodyChecked = true;
    Dequeued dequeued = Dequeued.TAIL;
    boolean mayEnterTail;
    /** The tail's cell is freed after the head's is marked, which unmarks the head if they are the same. */
    boolean tailFreedLast;

    /** Added to each turn's time. */
    int turnDelay;

    TurnAtZero turnAtZero = TurnAtZero.MADE;
    boolean timesRelative;
    /** The side to which each side in the input turns the snake. One that is left out is ignored. */
    final Map<Direction, Direction> sides =
            new EnumMap<>(Map.of(Direction.LEFT, Direction.LEFT, Direction.RIGHT, Direction.RIGHT));
    /** An ignored turn stays at the front of the queue, and holds up the rest. */
    boolean ignoredTurnStalls;

    int maxTurns = Integer.MAX_VALUE;

    @Nullable
    BrokenTurn brokenTurn;

    /** How many seconds are played after the last turn. */
    int secondsAfterLastTurn = Integer.MAX_VALUE;

    /** How many seconds are played in all. */
    ToLongFunction<Game> maxSeconds = game -> Long.MAX_VALUE;
    /** Whether the time is printed when either of these two limits stops the game. */
    boolean printsWhenStopped = true;

    /** The first row and column. */
    int firstLine = 1;
    /** Rows and columns beyond the board's last; negative if some are missing. */
    int extraLines;
    /** The grid is no larger than the board, so an apple or the head past its last line is a crash. */
    boolean crashesPastBoard;

    /** Added to the answer. */
    int answerShift;

    boolean mayGiveNoAnswer() {
        return crashesPastBoard || !printsWhenStopped || (brokenTurn != null && brokenTurn.crashes());
    }
}
