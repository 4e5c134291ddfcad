package snake.core.picture;

/** A rectangle of whole pixels, without its right and bottom edges. */
public record Area(int left, int top, int right, int bottom) {
    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    /** The pixels in both. If there are none, the width or the height is not positive. */
    Area within(Area other) {
        return new Area(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }
}
