package snake.core.engine;

/** What the head ran into. */
public enum Cause {
    WALL,
    BODY
}
