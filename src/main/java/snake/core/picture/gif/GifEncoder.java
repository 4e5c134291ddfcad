package snake.core.picture.gif;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import snake.core.picture.Area;
import snake.core.picture.Palette;

/**
 * Writes a GIF89a that loops for ever. A frame holds only the pixels that differ from the frame before. ImageIO can
 * write the same frames, but takes many times as long, because it compresses every unchanged pixel too.
 */
public final class GifEncoder {
    private static final int EXTENSION = 0x21;
    private static final int APPLICATION = 0xFF;
    private static final int GRAPHIC_CONTROL = 0xF9;
    private static final int IMAGE = 0x2C;
    private static final int TRAILER = 0x3B;
    private static final int HAS_COLOUR_TABLE_OF_8_BIT_CHANNELS = 0xF0;
    private static final int STAYS_AND_HAS_TRANSPARENCY = 0x05;

    private final OutputStream out;
    private final LzwEncoder lzw;
    private final int width;
    /** Holds the pixels that a viewer shows after the frames so far. */
    private final byte[] shown;

    GifEncoder(int width, int height, OutputStream target) throws IOException {
        this.out = new BufferedOutputStream(target);
        this.lzw = new LzwEncoder(out);
        this.width = width;
        this.shown = new byte[width * height];
        Arrays.fill(shown, Palette.TRANSPARENT);

        out.write("GIF89a".getBytes(US_ASCII));
        writeShorts(width, height);
        writeBytes(HAS_COLOUR_TABLE_OF_8_BIT_CHANNELS | (Palette.BITS - 1), 0, 0);
        out.write(Palette.colourTable());
        // This extension gives the number of loops, and 0 is endless.
        writeBytes(EXTENSION, APPLICATION, 11);
        out.write("NETSCAPE2.0".getBytes(US_ASCII));
        writeBytes(3, 1, 0, 0, 0);
    }

    void frame(byte[] pixels, int hundredths) throws IOException {
        Area area = changedArea(pixels);
        writeBytes(EXTENSION, GRAPHIC_CONTROL, 4, STAYS_AND_HAS_TRANSPARENCY);
        writeShorts(hundredths);
        writeBytes(Palette.TRANSPARENT, 0, IMAGE);
        writeShorts(area.left(), area.top(), area.width(), area.height());
        writeBytes(0, Palette.BITS);

        lzw.startImage();
        for (int y = area.top(); y < area.bottom(); y++) {
            int at = y * width + area.left();
            int end = at + area.width();
            for (int change = nextChange(pixels, at, end); change < end; change = nextChange(pixels, at, end)) {
                lzw.skip(change - at);
                lzw.add(pixels[change]);
                shown[change] = pixels[change];
                at = change + 1;
            }
            lzw.skip(end - at);
        }
        lzw.endImage();
    }

    void finish() throws IOException {
        out.write(TRAILER);
        out.flush();
    }

    /** Returns the area that has changed. It has at least one pixel, because a GIF's image cannot be empty. */
    private Area changedArea(byte[] pixels) {
        int end = pixels.length;
        int first = nextChange(pixels, 0, end) % end;
        int last = first;
        int left = first % width;
        int right = left;
        for (int at = first; at < end; at = nextChange(pixels, at + 1, end)) {
            left = Math.min(left, at % width);
            right = Math.max(right, at % width);
            last = at;
        }
        return new Area(left, first / width, right + 1, last / width + 1);
    }

    /** Returns the index of the next changed pixel, or {@code end} if there is none before it. */
    private int nextChange(byte[] pixels, int from, int end) {
        if (from < end && pixels[from] != shown[from]) {
            return from;
        }
        int offset = Arrays.mismatch(pixels, from, end, shown, from, end);
        return offset < 0 ? end : from + offset;
    }

    private void writeBytes(int... values) throws IOException {
        for (int value : values) {
            out.write(value);
        }
    }

    private void writeShorts(int... values) throws IOException {
        for (int value : values) {
            writeBytes(value & 0xFF, value >> 8);
        }
    }
}
