package snake.core.game;

/** Says how large a game may be. The constants are the service's limits, and {@link #CONTEST} holds the contest's. */
public record Limits(int maxBoardSize, int maxApples, int maxTurns, long maxTime) {
    public static final int MIN_BOARD_SIZE = 2;
    public static final int MAX_BOARD_SIZE = 1_000_000_000;
    public static final int MAX_APPLES = 100_000;
    public static final int MAX_TURNS = 100_000;

    /** This limit is below 2^53, so that JavaScript reads every time exactly. */
    public static final long MAX_TIME = 1_000_000_000_000_000L;

    /** These limits come from the statement of problem 3190. */
    public static final Limits CONTEST = new Limits(100, 100, 100, 10_000);
}
