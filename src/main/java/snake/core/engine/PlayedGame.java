package snake.core.engine;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.LongStream;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Heading;

/** Holds a finished game. Any second from 0 to {@link #endTime} can be looked up in O(log n), in any order. */
public final class PlayedGame {
    private final Game game;
    private final HeadPath path;
    private final Meals meals;
    private final long endTime;

    PlayedGame(Game game, HeadPath path, Meals meals, long endTime) {
        this.game = game;
        this.path = path;
        this.meals = meals;
        this.endTime = endTime;
    }

    public Game game() {
        return game;
    }

    public long endTime() {
        return endTime;
    }

    public Cause cause() {
        return endTime == path.wallTime() ? Cause.WALL : Cause.BODY;
    }

    public Outcome outcome() {
        return new Outcome(endTime, cause(), cellAt(endTime), lengthAt(endTime), meals.eatenBy(lastMove(endTime)));
    }

    /** Returns the seconds in which apples were eaten, in ascending order. */
    public LongStream mealTimes() {
        return meals.between(0, lastMove(endTime));
    }

    public Step stepAt(long time) {
        long length = lengthAt(time);
        int leg = path.legAt(time);
        Cell entered = path.cellAt(leg, time);
        Heading heading = path.heading(leg);
        if (time == endTime) {
            return new Step(time, StepEvent.CRASH, cellAt(time - 1), heading, length, null, entered);
        }
        Direction turn = time == path.endTime(leg) ? game.turn(leg).direction() : null;
        return new Step(time, eventBeforeCrash(time), entered, heading, length, turn, null);
    }

    public long lengthAt(long time) {
        long headTime = lastMove(time);
        return headTime - meals.tailTime(headTime) + 1;
    }

    /** Returns the snake's cells from head to tail. They are made lazily, because there may be 10^14 of them. */
    public Iterable<Cell> bodyAt(long time) {
        long headTime = lastMove(time);
        return () -> new BodyCells(headTime, meals.tailTime(headTime));
    }

    /**
     * Returns the sum of the snake's lengths in seconds {@code from} to {@code to}, without visiting each second. The
     * sum is exact up to 2^53, and is at most {@link Long#MAX_VALUE}.
     */
    public long totalLength(long from, long to) {
        long first = lastMove(from);
        long last = lastMove(to);
        double growths = last - first;
        // Each growth adds a cell to every second from its own to the last.
        double added = game.growth() == Growth.ALWAYS
                ? growths * (to - first) - growths * (growths - 1) / 2
                : meals.between(first, last).mapToDouble(meal -> to - meal + 1).sum();
        return (long) ((double) lengthAt(from) * (to - from + 1) + added);
    }

    private StepEvent eventBeforeCrash(long time) {
        if (time == 0) {
            return StepEvent.START;
        }
        return meals.eatenBy(time) > meals.eatenBy(time - 1) ? StepEvent.EAT : StepEvent.MOVE;
    }

    private Cell cellAt(long time) {
        return path.cellAt(path.legAt(time), time);
    }

    /** Returns the last second up to {@code time} in which the snake moved. It does not move in the crash. */
    private long lastMove(long time) {
        return Math.min(Objects.checkIndex(time, endTime + 1), endTime - 1);
    }

    /** Walks the path backwards. */
    private final class BodyCells implements Iterator<Cell> {
        private final long tailTime;
        private long time;
        private int leg;

        BodyCells(long headTime, long tailTime) {
            this.tailTime = tailTime;
            this.time = headTime;
            this.leg = path.legAt(headTime);
        }

        @Override
        public boolean hasNext() {
            return time >= tailTime;
        }

        @Override
        public Cell next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            if (leg > 0 && time == path.endTime(leg - 1)) {
                leg--;
            }
            return path.cellAt(leg, time--);
        }
    }
}
