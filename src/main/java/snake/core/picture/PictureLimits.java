package snake.core.picture;

/** The largest pictures worth looking at. Callers refuse more. */
public final class PictureLimits {
    public static final int MAX_BOARD_SIZE = 100;
    public static final int MAX_FRAMES = 1_000;

    private PictureLimits() {}
}
