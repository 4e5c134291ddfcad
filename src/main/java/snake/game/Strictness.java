package snake.game;

/** Whose rules a game is held to. */
public enum Strictness {
    /** Any game that the service can play. */
    LENIENT(Limits.SERVICE),

    /** Only what the contest could ask: its limits, its start cell, its growth and its spelling of directions. */
    STRICT(Limits.CONTEST);

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final Limits limits;

    Strictness(Limits limits) {
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }
}
