package snake.solver.diagnosis.condition;

/** A phase is the part of a game in which a feature happens. Many programs have a second loop after the last turn. */
public enum Phase {
    ANY_TIME,
    BEFORE_LAST_TURN,
    AFTER_LAST_TURN
}
