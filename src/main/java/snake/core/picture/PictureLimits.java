package snake.core.picture;

/** Larger pictures than these are not worth looking at, so callers refuse them. */
public final class PictureLimits {
    public static final int MAX_BOARD_SIZE = 100;
    public static final int MAX_FRAMES = 1_000;

    private PictureLimits() {}
}
