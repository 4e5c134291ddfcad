package snake.core.picture.gif;

import java.io.IOException;
import java.io.OutputStream;
import snake.core.engine.PlayedGame;
import snake.core.picture.Area;
import snake.core.picture.Canvas;
import snake.core.picture.Drawing;

/** Writes a game as a looping GIF with a frame for each second. It reuses one canvas, and writes each frame at once. */
public final class GifAnimation {
    /** Browsers slow down a frame that is shorter than 2/100 s. */
    public static final int MAX_FPS = 50;

    private static final int LAST_FRAME_HUNDREDTHS = 200;

    private GifAnimation() {}

    /**
     * Draws seconds {@code from} to {@code to} inclusive, or to the end if that is sooner. It leaves {@code out} open.
     */
    public static void write(PlayedGame played, long from, long to, int fps, OutputStream out) throws IOException {
        long last = Math.min(to, played.endTime());
        if (from > last || fps < 1 || fps > MAX_FPS) {
            throw new IllegalArgumentException("No animation of seconds " + from + " to " + last + " at fps " + fps);
        }
        Drawing first = new Drawing(played, from);
        Area area = first.area();
        Canvas canvas = new Canvas(area.width(), area.height());
        first.drawAll(canvas.brush(area));

        GifEncoder gif = new GifEncoder(area.width(), area.height(), out);
        for (long second = from; second < last; second++) {
            gif.frame(canvas.pixels(), hundredths(second - from, fps));
            new Drawing(played, second + 1).drawChanges(canvas);
        }
        gif.frame(canvas.pixels(), LAST_FRAME_HUNDREDTHS);
        gif.finish();
    }

    /** Returns a frame's delay. Delays are whole hundredths, so they vary to keep the rate: 3, 3, 4 at 30 a second. */
    private static int hundredths(long frame, int fps) {
        return (int) (100 * (frame + 1) / fps - 100 * frame / fps);
    }
}
