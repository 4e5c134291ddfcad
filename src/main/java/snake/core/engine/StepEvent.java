package snake.core.engine;

/** What happened in one second. */
public enum StepEvent {
    START,
    MOVE,
    EAT,
    CRASH
}
