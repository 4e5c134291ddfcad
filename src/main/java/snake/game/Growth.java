package snake.game;

/** When the tail stays where it is. */
public enum Growth {
    /** In the seconds in which an apple is eaten. */
    APPLES,
    /** In every second. */
    ALWAYS
}
