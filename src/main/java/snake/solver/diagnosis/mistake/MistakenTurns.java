package snake.solver.diagnosis.mistake;

import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.solver.diagnosis.mistake.BugSwitches.BrokenTurn;
import snake.solver.diagnosis.mistake.BugSwitches.TurnAtZero;

/** Reads the queue of turns as a solution with the given bugs does. */
final class MistakenTurns {
    private static final long NEVER = Long.MAX_VALUE;

    private final Game game;
    private final BugSwitches bugs;
    private int next;
    private long nextTime;
    private long stopTime = NEVER;
    private boolean headingLost;

    MistakenTurns(Game game, BugSwitches bugs) {
        this.game = game;
        this.bugs = bugs;
        this.nextTime = game.turn(0).time() + bugs.turnDelay;
    }

    /** Returns the heading of the first move, which a turn that is made too early can change. */
    Heading firstHeading() {
        if (bugs.turnAtZero == TurnAtZero.STALLS_THE_QUEUE) {
            return Heading.EAST;
        }
        Heading turned = headingAfter(0, Heading.EAST);
        return bugs.turnAtZero == TurnAtZero.MADE ? turned : Heading.EAST;
    }

    /** Makes the turn that is due at the end of this second, if there is one. */
    Heading headingAfter(long time, Heading heading) {
        if (time != nextTime) {
            return heading;
        }
        Direction direction = game.turn(next).direction();
        Direction side = next < bugs.maxTurns ? bugs.sides.get(direction) : null;
        if (side == null && bugs.ignoredTurnStalls) {
            return heading;
        }
        advance();
        if (side == null) {
            return heading;
        }
        BrokenTurn broken = bugs.brokenTurn;
        headingLost = broken != null && broken.from() == heading && broken.side() == side;
        return heading.turn(side);
    }

    /** Returns whether the latest turn has left the snake without a heading. */
    boolean headingLost() {
        return headingLost;
    }

    /** Returns whether the solution stops at the end of this second because it has run out of turns. */
    boolean runOutAt(long time) {
        return time >= stopTime;
    }

    private void advance() {
        if (++next == game.turnCount()) {
            stopTime = nextTime + bugs.secondsAfterLastTurn;
            nextTime = NEVER;
        } else {
            nextTime = game.turn(next).time() + (bugs.timesRelative ? nextTime : bugs.turnDelay);
        }
    }
}
