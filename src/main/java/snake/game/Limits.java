package snake.game;

/** How large a game may be. */
public enum Limits {
    /** Times stay below 2^53, so that JavaScript reads them exactly. */
    SERVICE(1_000_000_000, 100_000, 0, 100_000, 1_000_000_000_000_000L),
    /** The statement of problem 3190, which also fixes the start cell and the growth. */
    CONTEST(100, 100, 1, 100, 10_000);

    public static final int MIN_BOARD_SIZE = 2;

    private final int maxBoardSize;
    private final int maxApples;
    private final int minTurns;
    private final int maxTurns;
    private final long maxTime;

    Limits(int maxBoardSize, int maxApples, int minTurns, int maxTurns, long maxTime) {
        this.maxBoardSize = maxBoardSize;
        this.maxApples = maxApples;
        this.minTurns = minTurns;
        this.maxTurns = maxTurns;
        this.maxTime = maxTime;
    }

    public int maxBoardSize() {
        return maxBoardSize;
    }

    public int maxApples() {
        return maxApples;
    }

    public int minTurns() {
        return minTurns;
    }

    public int maxTurns() {
        return maxTurns;
    }

    public long maxTime() {
        return maxTime;
    }
}
