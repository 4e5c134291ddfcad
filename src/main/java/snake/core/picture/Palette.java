package snake.core.picture;

/**
 * Holds the 128 colours of a GIF: each ink, and mixes of two inks for smooth edges. An index has three bits for the
 * main ink, three for the lesser ink, and one that says whether the lesser makes up one fifth or two.
 */
public final class Palette {
    public static final int BITS = 7;
    public static final int SIZE = 1 << BITS;
    /** An ink mixed with itself needs only one of its two indexes, which leaves this one free. */
    public static final byte TRANSPARENT = 1;
    /** Shares of a pixel are counted in fifths. */
    static final int WHOLE = 5;

    private static final Ink[] INKS = Ink.values();

    private Palette() {}

    static byte pure(Ink ink) {
        return index(ink, ink, 1);
    }

    /** Returns the pixel after the ink has covered that share of it. Overlapping lines of one ink do not get darker. */
    static byte cover(byte pixel, Ink ink, int share) {
        if (share >= WHOLE) {
            return pure(ink);
        }
        if (share <= shareOf(ink, pixel)) {
            return pixel;
        }
        Ink under = main(pixel) == ink ? lesser(pixel) : main(pixel);
        return share > WHOLE / 2 ? index(ink, under, WHOLE - share) : index(under, ink, share);
    }

    /** Returns the red, green and blue bytes of each index. */
    public static byte[] colourTable() {
        byte[] table = new byte[3 * SIZE];
        for (int i = 0; i < table.length; i++) {
            int pixel = i / 3;
            int shift = 16 - 8 * (i % 3);
            int main = (main(pixel).rgb() >> shift) & 0xFF;
            int lesser = (lesser(pixel).rgb() >> shift) & 0xFF;
            table[i] = (byte) (main + (lesser - main) * lesserShare(pixel) / WHOLE);
        }
        return table;
    }

    private static int shareOf(Ink ink, int pixel) {
        return (main(pixel) == ink ? WHOLE - lesserShare(pixel) : 0) + (lesser(pixel) == ink ? lesserShare(pixel) : 0);
    }

    @SuppressWarnings("EnumOrdinal") // The numbers live only as long as one picture, which carries their table.
    private static byte index(Ink main, Ink lesser, int lesserShare) {
        return (byte) (main.ordinal() << 4 | lesser.ordinal() << 1 | (lesserShare - 1));
    }

    private static Ink main(int pixel) {
        return INKS[pixel >> 4];
    }

    private static Ink lesser(int pixel) {
        return INKS[(pixel >> 1) & 7];
    }

    private static int lesserShare(int pixel) {
        return (pixel & 1) + 1;
    }
}
