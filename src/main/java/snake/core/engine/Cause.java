package snake.core.engine;

/** Says what the head ran into. */
public enum Cause {
    WALL,
    BODY
}
