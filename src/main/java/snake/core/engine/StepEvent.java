package snake.core.engine;

/** Says what happened in one second. */
public enum StepEvent {
    START,
    MOVE,
    EAT,
    CRASH
}
