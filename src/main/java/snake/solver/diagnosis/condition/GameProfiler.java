package snake.solver.diagnosis.condition;

import org.jspecify.annotations.Nullable;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;

/** Plays a contest game rightly, second by second, and notes what happens. */
final class GameProfiler {
    private static final int NEVER = -1;

    private final Game game;
    private final int size;
    private final int lastTurnTime;
    private final GameProfile profile;
    /** Holds for each cell which apple of the input lies there, counted from 1, or 0 if none does. */
    private final byte[] appleNumbers;
    /** Holds one more than the second in which the head last entered each cell, or 0 if it never did. */
    private final short[] visits;
    /** Marks the cells from which the head moved onto an apple. */
    private final boolean[] ledToApple;
    /** Marks the cells in which the head ate when it last entered them. */
    private final boolean[] ateOnLastVisit;

    private Cell head = Cell.TOP_LEFT;
    private Heading heading = Heading.EAST;
    private Phase phase = Phase.BEFORE_LAST_TURN;
    private int time;
    private int meals;
    private int mealTime = NEVER;
    private int turnsMade;
    private int turnTime = NEVER;
    private int netRightTurns;
    private int turnsToThisSide;
    /** Holds the second in which the head entered the cell where the tail was at the latest turn. */
    private int tailTimeAtTurn;

    private GameProfiler(Game game) {
        this.game = game;
        this.size = game.boardSize();
        this.profile = InputProfiler.profile(game);
        this.lastTurnTime = profile.get(Measure.LAST_TURN_TIME);
        this.appleNumbers = new byte[size * size];
        this.visits = new short[size * size];
        this.ledToApple = new boolean[size * size];
        this.ateOnLastVisit = new boolean[size * size];
        for (int i = 0; i < game.appleCount(); i++) {
            appleNumbers[index(game.apple(i))] = (byte) (i + 1);
        }
        visits[index(head)] = 1;
    }

    static GameProfile profile(Game game, long lastSecond) {
        GameProfiler profiler = new GameProfiler(game);
        boolean alive = true;
        while (alive && profiler.time < lastSecond) {
            alive = profiler.playSecond();
        }
        profiler.profile.raise(Measure.SECONDS, profiler.time);
        profiler.profile.raise(Measure.SECONDS_AFTER_LAST_TURN, profiler.time - profiler.lastTurnTime);
        profiler.profile.raise(Measure.LENGTH, profiler.meals + 1);
        return profiler.profile;
    }

    private boolean playSecond() {
        time++;
        phase = time <= lastTurnTime ? Phase.BEFORE_LAST_TURN : Phase.AFTER_LAST_TURN;
        profile.raise(Measure.LONGEST_STRAIGHT, time - Math.max(0, turnTime));
        note(byHeading(Feature.MOVE_NORTH, Feature.MOVE_EAST, Feature.MOVE_SOUTH, Feature.MOVE_WEST));
        Cell target = head.next(heading);
        if (!target.isOnBoard(size)) {
            hitWall();
            return false;
        }
        // A snake of length n covers the cells that its head entered in the last n seconds.
        int cell = index(target);
        int cellsBehindTail = visits[cell] == 0 ? Integer.MAX_VALUE : time - visits[cell] - meals;
        if (cellsBehindTail <= 0) {
            hitBody(target, cellsBehindTail == 0);
            return false;
        }
        enter(target, cellsBehindTail == 1);
        if (isTurnDue()) {
            turn(game.turn(turnsMade).direction());
        }
        return true;
    }

    private void hitWall() {
        note(Feature.HITS_WALL);
        note(byHeading(
                Feature.HITS_NORTH_WALL, Feature.HITS_EAST_WALL, Feature.HITS_SOUTH_WALL, Feature.HITS_WEST_WALL));
        note(heading == Heading.NORTH || heading == Heading.WEST ? Feature.HITS_NEAR_WALL : Feature.HITS_FAR_WALL);
        end();
    }

    private void hitBody(Cell target, boolean isTail) {
        note(Feature.HITS_BODY);
        note(isTail ? Feature.HITS_TAIL : Feature.HITS_MIDDLE);
        note(ateOnLastVisit[index(target)] ? Feature.HITS_APPLE_CELL : Feature.HITS_PLAIN_CELL);
        note(Feature.HITS_START_CELL, target.equals(Cell.TOP_LEFT));
        end();
    }

    private void end() {
        note(Feature.END);
        note(Feature.END_RIGHT_AFTER_TURN, turnTime == time - 1);
        note(Feature.END_RIGHT_AFTER_MEAL, mealTime == time - 1);
        note(Feature.END_WHEN_TURN_IS_DUE, isTurnDue());
    }

    private void enter(Cell target, boolean followsTail) {
        int cell = index(target);
        boolean eats = appleNumbers[cell] != 0 && visits[cell] == 0;
        if (visits[cell] != 0) {
            note(Feature.REVISIT);
            note(Feature.REVISITS_START, target.equals(Cell.TOP_LEFT));
            note(Feature.REVISITS_APPLE_CELL, appleNumbers[cell] != 0);
            note(Feature.REVISITS_CELL_BEFORE_APPLE, ledToApple[cell]);
            note(Feature.REVISITS_CELL_FREED_SINCE_TURN, visits[cell] > tailTimeAtTurn);
            note(Feature.FOLLOWS_TAIL, followsTail);
        }
        noteLookalike(lookalikeOf(target));
        if (eats) {
            ledToApple[index(head)] = true;
            eat(target, appleNumbers[cell]);
        } else {
            note(Feature.TAIL_MOVES);
            note(Feature.TAIL_MOVES_AFTER_GROWING, meals > 0);
        }
        head = target;
        visits[cell] = (short) (time + 1);
        ateOnLastVisit[cell] = eats;
        profile.raise(Measure.LARGEST_HEAD_COORDINATE, Math.max(head.row(), head.col()));
        if (facesWall()) {
            note(byHeading(
                    Feature.ENTERS_FIRST_ROW,
                    Feature.ENTERS_LAST_COLUMN,
                    Feature.ENTERS_LAST_ROW,
                    Feature.ENTERS_FIRST_COLUMN));
            note(
                    heading == Heading.NORTH || heading == Heading.WEST
                            ? Feature.ENTERS_FIRST_LINE
                            : Feature.ENTERS_LAST_LINE);
        }
    }

    private void eat(Cell apple, int number) {
        meals++;
        note(Feature.MEAL);
        note(Feature.SECOND_MEAL, meals == 2);
        note(Feature.LAST_MEAL, meals == game.appleCount());
        note(Feature.MEAL_AT_FIRST_SECOND, time == 1);
        note(Feature.MEALS_IN_CONSECUTIVE_SECONDS, mealTime == time - 1);
        note(Feature.MEAL_RIGHT_AFTER_TURN, turnTime == time - 1);
        note(Feature.MEAL_IN_FIRST_LINE, Math.min(apple.row(), apple.col()) == 1);
        note(Feature.MEAL_IN_LAST_LINE, Math.max(apple.row(), apple.col()) == size);
        note(Feature.MEAL_OUT_OF_ORDER, number > meals);
        note(Feature.FIRST_LISTED_APPLE_EATEN, number == 1);
        note(Feature.LAST_LISTED_APPLE_EATEN, number == game.appleCount());
        mealTime = time;
    }

    private void turn(Direction side) {
        // The phases describe only moves, so a turn's features are recorded without one.
        phase = Phase.ANY_TIME;
        boolean left = side == Direction.LEFT;
        note(Feature.TURN);
        note(left ? Feature.LEFT_TURN : Feature.RIGHT_TURN);
        note(
                left
                        ? byHeading(
                                Feature.LEFT_FROM_NORTH,
                                Feature.LEFT_FROM_EAST,
                                Feature.LEFT_FROM_SOUTH,
                                Feature.LEFT_FROM_WEST)
                        : byHeading(
                                Feature.RIGHT_FROM_NORTH,
                                Feature.RIGHT_FROM_EAST,
                                Feature.RIGHT_FROM_SOUTH,
                                Feature.RIGHT_FROM_WEST));
        note(byHeading(Feature.TURN_FROM_NORTH, Feature.TURN, Feature.TURN_FROM_SOUTH, Feature.TURN_FROM_WEST));
        boolean sameSide = turnsMade > 0 && game.turn(turnsMade - 1).direction() == side;
        if (turnsMade > 0) {
            note(Feature.SECOND_TURN);
            note(Feature.TURN_AFTER_LEFT, game.turn(turnsMade - 1).direction() == Direction.LEFT);
            note(sameSide ? Feature.TURN_TO_SAME_SIDE : Feature.TURN_TO_OTHER_SIDE);
        }
        turnsToThisSide = sameSide ? turnsToThisSide + 1 : 1;
        profile.raise(left ? Measure.LEFT_TURNS_IN_A_ROW : Measure.RIGHT_TURNS_IN_A_ROW, turnsToThisSide);
        note(Feature.LAST_TURN, time == lastTurnTime);
        note(Feature.TURN_AT_FIRST_SECOND, time == 1);
        note(Feature.TURNS_IN_CONSECUTIVE_SECONDS, turnTime == time - 1);
        note(Feature.TURN_AT_WALL, facesWall());
        note(mealTime == time ? Feature.TURN_WITH_MEAL : Feature.TURN_WITHOUT_MEAL);
        note(Feature.TURN_AFTER_GROWING, meals > 0);
        netRightTurns += left ? -1 : 1;
        note(Feature.MORE_LEFTS_THAN_RIGHTS, netRightTurns < 0);
        profile.raise(Measure.NET_RIGHT_TURNS, netRightTurns);
        profile.raise(Measure.NET_LEFT_TURNS, -netRightTurns);
        profile.raise(Measure.TURNS_MADE, ++turnsMade);
        profile.raise(Measure.LATEST_TURN_MADE, time);
        turnTime = time;
        tailTimeAtTurn = time - meals;
        heading = heading.turn(side);
    }

    /** Returns the other cell whose joined row and column give the same digits, as (11,1) does for (1,11), or null. */
    private static @Nullable Cell lookalikeOf(Cell cell) {
        int row = cell.row();
        int col = cell.col();
        if (row < 10 && col > 10) {
            return new Cell(10 * row + col / 10, col % 10);
        }
        return col < 10 && row > 10 && row < 100 && row % 10 != 0 ? new Cell(row / 10, 10 * (row % 10) + col) : null;
    }

    private void noteLookalike(@Nullable Cell lookalike) {
        if (lookalike != null && lookalike.isOnBoard(size)) {
            int cell = index(lookalike);
            note(Feature.ENTERS_LOOKALIKE_OF_APPLE, appleNumbers[cell] != 0 && visits[cell] == 0);
            note(Feature.ENTERS_LOOKALIKE_OF_BODY, visits[cell] != 0 && time - visits[cell] <= meals);
        }
    }

    private boolean isTurnDue() {
        return turnsMade < game.turnCount() && game.turn(turnsMade).time() == time;
    }

    private boolean facesWall() {
        return !head.next(heading).isOnBoard(size);
    }

    private Feature byHeading(Feature north, Feature east, Feature south, Feature west) {
        return switch (heading) {
            case NORTH -> north;
            case EAST -> east;
            case SOUTH -> south;
            case WEST -> west;
        };
    }

    private void note(Feature feature) {
        profile.add(feature, phase);
    }

    private void note(Feature feature, boolean happens) {
        if (happens) {
            note(feature);
        }
    }

    private int index(Cell cell) {
        return (cell.row() - 1) * size + cell.col() - 1;
    }
}
