package snake.game;

/** A word that a fault's message names, in whichever language the message is written. */
public enum Term {
    BOARD_SIZE,
    HALF_SIZE,
    ROW,
    COLUMN,
    TIME,
    DIRECTION,
    GROWTH,
    START,
    APPLE,
    APPLES,
    APPLE_COUNT,
    TURN,
    TURNS,
    TURN_COUNT,
    GAME,
    GAMES,
    ATTEMPT,
    ATTEMPTS,
    INPUT,
    ANSWER,
    REQUEST
}
