package snake.game;

/** How large a game may be. */
public record Limits(int maxBoardSize, int maxApples, int minTurns, int maxTurns, long maxTime) {

    public static final int MIN_BOARD_SIZE = 2;
    public static final int MAX_BOARD_SIZE = 1_000_000_000;
    public static final int MAX_APPLES = 100_000;
    public static final int MAX_TURNS = 100_000;

    /** Below 2^53, so that JavaScript reads every time exactly. */
    public static final long MAX_TIME = 1_000_000_000_000_000L;

    public static final Limits SERVICE = new Limits(MAX_BOARD_SIZE, MAX_APPLES, 0, MAX_TURNS, MAX_TIME);

    /** From the statement of problem 3190. */
    public static final Limits CONTEST = new Limits(100, 100, 1, 100, 10_000);
}
