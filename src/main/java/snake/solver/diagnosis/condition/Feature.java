package snake.solver.diagnosis.condition;

import java.util.List;

/**
 * A feature is something that a game's input has, or that happens when the game is played rightly. Each one has a
 * sentence in {@code messages/solver/conditions}.
 */
public enum Feature {
    APPLE_GIVEN(Family.INPUT),
    SECOND_APPLE_GIVEN(Family.INPUT),
    APPLE_IN_FIRST_ROW(Family.INPUT),
    APPLE_IN_FIRST_COLUMN(Family.INPUT),
    APPLE_IN_LAST_ROW(Family.INPUT),
    APPLE_IN_LAST_COLUMN(Family.INPUT),
    APPLE_IN_LAST_LINE(Family.INPUT),
    APPLES_SHARE_ROW(Family.INPUT),
    APPLES_SHARE_COLUMN(Family.INPUT),
    MORE_APPLES_THAN_TURNS(Family.INPUT),
    MORE_TURNS_THAN_APPLES(Family.INPUT),
    SECOND_TURN_GIVEN(Family.INPUT),
    LEFT_GIVEN(Family.INPUT),
    RIGHT_GIVEN(Family.INPUT),

    TURN(Family.TURN),
    SECOND_TURN(Family.TURN),
    LAST_TURN(Family.TURN),
    LEFT_TURN(Family.TURN),
    RIGHT_TURN(Family.TURN),
    LEFT_FROM_NORTH(Family.TURN),
    LEFT_FROM_EAST(Family.TURN),
    LEFT_FROM_SOUTH(Family.TURN),
    LEFT_FROM_WEST(Family.TURN),
    RIGHT_FROM_NORTH(Family.TURN),
    RIGHT_FROM_EAST(Family.TURN),
    RIGHT_FROM_SOUTH(Family.TURN),
    RIGHT_FROM_WEST(Family.TURN),
    TURN_FROM_NORTH(Family.TURN),
    TURN_FROM_SOUTH(Family.TURN),
    TURN_FROM_WEST(Family.TURN),
    MORE_LEFTS_THAN_RIGHTS(Family.TURN),
    TURN_AT_FIRST_SECOND(Family.TURN),
    TURNS_IN_CONSECUTIVE_SECONDS(Family.TURN),
    TURN_TO_SAME_SIDE(Family.TURN),
    TURN_TO_OTHER_SIDE(Family.TURN),
    TURN_AFTER_LEFT(Family.TURN),
    TURN_AT_WALL(Family.TURN),
    TURN_WITH_MEAL(Family.TURN),
    TURN_WITHOUT_MEAL(Family.TURN),
    TURN_AFTER_GROWING(Family.TURN),

    MEAL(Family.MOVE),
    SECOND_MEAL(Family.MOVE),
    LAST_MEAL(Family.MOVE),
    MEAL_AT_FIRST_SECOND(Family.MOVE),
    MEALS_IN_CONSECUTIVE_SECONDS(Family.MOVE),
    MEAL_RIGHT_AFTER_TURN(Family.MOVE),
    MEAL_IN_FIRST_LINE(Family.MOVE),
    MEAL_IN_LAST_LINE(Family.MOVE),
    MEAL_OUT_OF_ORDER(Family.MOVE),
    FIRST_LISTED_APPLE_EATEN(Family.MOVE),
    LAST_LISTED_APPLE_EATEN(Family.MOVE),
    TAIL_MOVES(Family.MOVE),
    TAIL_MOVES_AFTER_GROWING(Family.MOVE),
    MOVE_NORTH(Family.MOVE),
    MOVE_EAST(Family.MOVE),
    MOVE_SOUTH(Family.MOVE),
    MOVE_WEST(Family.MOVE),
    ENTERS_FIRST_ROW(Family.MOVE),
    ENTERS_FIRST_COLUMN(Family.MOVE),
    ENTERS_FIRST_LINE(Family.MOVE),
    ENTERS_LAST_ROW(Family.MOVE),
    ENTERS_LAST_COLUMN(Family.MOVE),
    ENTERS_LAST_LINE(Family.MOVE),
    REVISIT(Family.MOVE),
    REVISITS_START(Family.MOVE),
    REVISITS_APPLE_CELL(Family.MOVE),
    REVISITS_CELL_BEFORE_APPLE(Family.MOVE),
    REVISITS_CELL_FREED_SINCE_TURN(Family.MOVE),
    FOLLOWS_TAIL(Family.MOVE),
    ENTERS_LOOKALIKE_OF_APPLE(Family.MOVE),
    ENTERS_LOOKALIKE_OF_BODY(Family.MOVE),
    END(Family.MOVE),
    END_RIGHT_AFTER_TURN(Family.MOVE),
    END_RIGHT_AFTER_MEAL(Family.MOVE),
    END_WHEN_TURN_IS_DUE(Family.MOVE),
    HITS_WALL(Family.MOVE),
    HITS_NORTH_WALL(Family.MOVE),
    HITS_EAST_WALL(Family.MOVE),
    HITS_SOUTH_WALL(Family.MOVE),
    HITS_WEST_WALL(Family.MOVE),
    HITS_NEAR_WALL(Family.MOVE),
    HITS_FAR_WALL(Family.MOVE),
    HITS_BODY(Family.MOVE),
    HITS_TAIL(Family.MOVE),
    HITS_MIDDLE(Family.MOVE),
    HITS_START_CELL(Family.MOVE),
    HITS_APPLE_CELL(Family.MOVE),
    HITS_PLAIN_CELL(Family.MOVE);

    private enum Family {
        INPUT,
        TURN,
        MOVE
    }

    private final Family family;

    Feature(Family family) {
        this.family = family;
    }

    /** Returns the phases in which this feature is recorded. Only a move can come before or after the last turn. */
    List<Phase> phases() {
        return family == Family.MOVE ? List.of(Phase.values()) : List.of(Phase.ANY_TIME);
    }
}
