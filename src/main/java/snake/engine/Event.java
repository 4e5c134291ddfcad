package snake.engine;

/** What happened in one second. */
public enum Event {
    START,
    MOVE,
    EAT,
    CRASH
}
