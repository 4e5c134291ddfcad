package snake.core.picture.gif;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import snake.core.picture.Palette;

/**
 * Compresses pixels as GIF requires: the longest string of pixels seen before becomes one code.
 *
 * <p>A frame spans the caption, the head and the tail, and nearly all between them is transparent. So the codes of
 * transparent runs are also listed by length, and {@link #skip} crosses a run in a step for each code, not each pixel.
 */
final class LzwEncoder {
    private static final int CLEAR = Palette.SIZE;
    private static final int END = CLEAR + 1;
    private static final int MAX_CODES = 4096;
    private static final int NONE = -1;

    private final CodeBlocks out;
    /** Index {@code code * Palette.SIZE + pixel} holds the code of that string with that pixel added, or 0. */
    private final short[] longer = new short[MAX_CODES * Palette.SIZE];
    /** Index n holds the code of n transparent pixels, for n from 1 to {@code longestRun}. */
    private final int[] runCodes = new int[MAX_CODES];

    private int longestRun;
    private int nextCode;
    /** Holds the code of the pixels that have been taken but not yet written. */
    private int pending;
    /** Holds the number of pending pixels if all of them are transparent, and otherwise 0. */
    private int pendingRun;

    LzwEncoder(OutputStream out) {
        this.out = new CodeBlocks(out);
        runCodes[1] = Palette.TRANSPARENT;
    }

    void startImage() throws IOException {
        pending = NONE;
        pendingRun = 0;
        out.write(CLEAR, Palette.BITS + 1);
        forgetStrings();
    }

    void add(byte pixel) throws IOException {
        boolean transparent = pixel == Palette.TRANSPARENT;
        if (pending != NONE) {
            int slot = pending * Palette.SIZE + pixel;
            int run = transparent && pendingRun > 0 ? pendingRun + 1 : 0;
            if (longer[slot] != 0) {
                pending = longer[slot];
                pendingRun = run;
                return;
            }
            write(pending);
            learn(slot, run);
        }
        pending = pixel;
        pendingRun = transparent ? 1 : 0;
    }

    /** Adds this many transparent pixels, faster than {@link #add} would. */
    void skip(int count) throws IOException {
        int left = count;
        while (left > 0) {
            if (pendingRun > 0 && pendingRun < longestRun) {
                int jump = Math.min(left, longestRun - pendingRun);
                pendingRun += jump;
                pending = runCodes[pendingRun];
                left -= jump;
            } else {
                add(Palette.TRANSPARENT);
                left--;
            }
        }
    }

    void endImage() throws IOException {
        write(pending);
        // A decoder learns a string from the last code too, and may widen its codes for it.
        nextCode = Math.min(nextCode + 1, MAX_CODES);
        write(END);
        out.finish();
    }

    private void learn(int slot, int run) throws IOException {
        if (nextCode == MAX_CODES) {
            write(CLEAR);
            forgetStrings();
            return;
        }
        if (run > 0) {
            longestRun = run;
            runCodes[run] = nextCode;
        }
        longer[slot] = (short) nextCode++;
    }

    private void forgetStrings() {
        Arrays.fill(longer, 0, nextCode * Palette.SIZE, (short) 0);
        nextCode = END + 1;
        longestRun = 1;
    }

    /** Writes a code with as many bits as the highest code in use has. */
    private void write(int code) throws IOException {
        out.write(code, Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1));
    }
}
