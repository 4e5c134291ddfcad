package snake.core.game;

/** Whose rules a game is held to. */
public enum Strictness {
    /** Any game that the service can play. */
    LENIENT,
    /** Only what the contest could ask: its limits, its start cell, its growth and its spelling of directions. */
    STRICT
}
