package snake.solver.diagnosis.mistake;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;

/** Holds the bugs with which a {@link MistakenGame} is played. A {@link Mistake} turns a few of them on. */
final class BugSwitches {
    /** Says when an eaten apple leaves the board. */
    enum AppleGoes {
        AT_ONCE,
        WITH_THE_TAIL,
        NEVER
    }

    /** Says what becomes of a turn that a mistake has moved to second 0. */
    enum TurnAtZero {
        MADE,
        SKIPPED,
        STALLS_THE_QUEUE
    }

    /** Says which cell leaves the body's queue in a second without an apple. */
    enum Dequeued {
        TAIL,
        OLD_HEAD,
        NEW_HEAD,
        NONE
    }

    /** Names a turn that leaves the snake without a heading, so its next move ends the game or crashes the program. */
    record BrokenTurn(Heading from, Direction side, boolean crashes) {}

    boolean applesTransposed;
    /** This number is added to each apple's row and column. */
    int appleShift;

    AppleGoes appleGoes = AppleGoes.AT_ONCE;
    /** A cell with an apple is not tested for the body. */
    boolean appleHidesBody;

    boolean startMarked = true;
    boolean mealCellMarked = true;
    boolean bodyChecked = true;
    Dequeued dequeued = Dequeued.TAIL;
    boolean mayEnterTail;
    /** The tail's cell is freed after the head's is marked, which unmarks the head if both are the same cell. */
    boolean tailFreedLast;

    /** This number is added to each turn's time. */
    int turnDelay;

    TurnAtZero turnAtZero = TurnAtZero.MADE;
    boolean timesRelative;
    /** Maps each direction in the input to the turn that is made. A direction without an entry is ignored. */
    final Map<Direction, Direction> sides =
            new EnumMap<>(Map.of(Direction.LEFT, Direction.LEFT, Direction.RIGHT, Direction.RIGHT));
    /** An ignored turn stays at the front of the queue, and holds up the rest. */
    boolean ignoredTurnStalls;

    int maxTurns = Integer.MAX_VALUE;

    @Nullable
    BrokenTurn brokenTurn;

    /** The program stops this many seconds after the last turn. */
    int secondsAfterLastTurn = Integer.MAX_VALUE;

    /** The program stops when a game has lasted this many seconds. */
    ToLongFunction<Game> maxSeconds = game -> Long.MAX_VALUE;
    /** Says whether the program prints the time when one of the two limits above stops the game. */
    boolean printsWhenStopped = true;

    /** The program's board starts at this row and column. The right value is 1. */
    int firstLine = 1;
    /** The program's board has this many rows and columns too many, or too few if the number is negative. */
    int extraLines;
    /** The program's grid is no larger than the board, so it crashes on an apple or a head past the last line. */
    boolean crashesPastBoard;

    /** This number is added to the answer. */
    int answerShift;

    boolean mayGiveNoAnswer() {
        return crashesPastBoard || !printsWhenStopped || (brokenTurn != null && brokenTurn.crashes());
    }
}
