package snake.solver.diagnosis.condition;

/** The part of a game in which a feature happens. Many programs have a second loop for after the last turn. */
public enum Phase {
    ANY_TIME,
    BEFORE_LAST_TURN,
    AFTER_LAST_TURN
}
