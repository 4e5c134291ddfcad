package snake.check;

import snake.check.Rules.TurnAtZero;
import snake.game.Direction;
import snake.game.Game;
import snake.game.Heading;

/** The queue of turns as a solution reads it. */
final class MistakenTurns {
    private static final long NEVER = Long.MAX_VALUE;

    private final Game game;
    private final Rules rules;
    private int next;
    private long nextTime;
    private long stopTime = NEVER;

    MistakenTurns(Game game, Rules rules) {
        this.game = game;
        this.rules = rules;
        this.nextTime = game.turn(0).time() + rules.turnDelay;
    }

    /** The heading of the first move. */
    Heading firstHeading() {
        if (rules.turnAtZero == TurnAtZero.STALLS_THE_QUEUE) {
            return Heading.EAST;
        }
        Heading turned = headingAfter(0, Heading.EAST);
        return rules.turnAtZero == TurnAtZero.MADE ? turned : Heading.EAST;
    }

    /** Makes the turn that is due at the end of this second, if there is one. */
    Heading headingAfter(long time, Heading heading) {
        if (time != nextTime) {
            return heading;
        }
        Direction direction = game.turn(next).direction();
        advance();
        return heading.turn(rules.turnsSwapped ? direction.opposite() : direction);
    }

    /** Whether the solution stops at the end of this second, for want of turns. */
    boolean runOutAt(long time) {
        return time >= stopTime;
    }

    private void advance() {
        if (++next == game.turnCount()) {
            stopTime = nextTime + rules.secondsAfterLastTurn;
            nextTime = NEVER;
        } else {
            nextTime = game.turn(next).time() + (rules.timesRelative ? nextTime : rules.turnDelay);
        }
    }
}
