package snake.solver.diagnosis.condition;

/** A measure is a count or a size of a game. No measure goes down while the game is played. */
public enum Measure {
    BOARD_SIZE(false),
    APPLES_GIVEN(true),
    TURNS_GIVEN(true),
    LAST_TURN_TIME(true),
    LARGEST_APPLE_COORDINATE(false),
    SECONDS(true),
    SECONDS_AFTER_LAST_TURN(false),
    LONGEST_STRAIGHT(false),
    TURNS_MADE(false),
    LATEST_TURN_MADE(true),
    NET_RIGHT_TURNS(false),
    NET_LEFT_TURNS(false),
    RIGHT_TURNS_IN_A_ROW(false),
    LEFT_TURNS_IN_A_ROW(false),
    LENGTH(true),
    LARGEST_HEAD_COORDINATE(false);

    /** Says whether a program might use N to size an array or a loop for this measure. */
    final boolean comparedWithBoard;

    Measure(boolean comparedWithBoard) {
        this.comparedWithBoard = comparedWithBoard;
    }
}
