package snake.core.picture;

/** An area is a rectangle of whole pixels. It excludes its right and bottom edges. */
public record Area(int left, int top, int right, int bottom) {
    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    /** Returns the pixels that lie in both areas. If there are none, the width or the height is not positive. */
    Area within(Area other) {
        return new Area(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }
}
