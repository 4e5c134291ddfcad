package snake.core.game;

/** Says whose rules a game must keep. */
public enum Strictness {
    /** Any game that the service can play is accepted. */
    LENIENT,
    /** A game must keep the contest's limits, start cell, growth rule and spelling of directions. */
    STRICT
}
