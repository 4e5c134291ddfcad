package snake.core.picture;

import java.util.Arrays;
import java.util.function.Consumer;
import snake.core.picture.Shape.Box;
import snake.core.picture.Shape.Label;
import snake.core.picture.Shape.Stroke;

/** Turns shapes into {@link Palette} indexes, one byte a pixel, row after row. */
public final class Canvas {
    private final int width;
    private final byte[] pixels;

    public Canvas(int width, int height) {
        this.width = width;
        this.pixels = new byte[width * height];
    }

    public byte[] pixels() {
        return pixels;
    }

    /** Returns a consumer that paints shapes, clipped to the area. */
    public Consumer<Shape> brush(Area clip) {
        return shape -> paint(shape, clip);
    }

    private void paint(Shape shape, Area clip) {
        if (shape instanceof Box box) {
            fill(box.area().within(clip), box.ink());
        } else if (shape instanceof Stroke stroke) {
            for (int i = 1; i < stroke.points().size(); i++) {
                line(stroke, stroke.points().get(i - 1), stroke.points().get(i), clip);
            }
        } else if (shape instanceof Label label) {
            Glyphs.draw(label, brush(clip));
        }
    }

    private void fill(Area area, Ink ink) {
        for (int y = area.top(); y < area.bottom() && area.width() > 0; y++) {
            Arrays.fill(pixels, y * width + area.left(), y * width + area.right(), Palette.pure(ink));
        }
    }

    /**
     * Draws a line. A pixel is covered according to how far its centre lies inside the line, which smooths the edge.
     */
    private void line(Stroke stroke, Point from, Point to, Area clip) {
        double reach = stroke.width() / 2 + 0.5;
        Area area = clip.within(new Area(
                (int) (Math.min(from.x(), to.x()) - reach),
                (int) (Math.min(from.y(), to.y()) - reach),
                (int) (Math.max(from.x(), to.x()) + reach + 1),
                (int) (Math.max(from.y(), to.y()) + reach + 1)));
        for (int y = area.top(); y < area.bottom(); y++) {
            for (int x = area.left(); x < area.right(); x++) {
                double inside = reach - new Point(x + 0.5, y + 0.5).distanceToLine(from, to);
                if (inside > 0) {
                    int at = y * width + x;
                    pixels[at] = Palette.cover(pixels[at], stroke.ink(), (int) (inside * Palette.WHOLE + 0.5));
                }
            }
        }
    }
}
