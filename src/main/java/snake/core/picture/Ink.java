package snake.core.picture;

/** Lists the colours of a picture. They differ in lightness too, so that a picture can be printed in grey. */
enum Ink {
    PAPER(0xFFFFFF),
    LIGHT_SQUARE(0xFAF8F0),
    DARK_SQUARE(0xECE8D9),
    WALL(0x39465A),
    BODY(0x3FA463),
    SPOT(0xB4E6BE),
    HEAD(0x14592F),
    RED(0xD92D2D);

    private final int rgb;

    Ink(int rgb) {
        this.rgb = rgb;
    }

    int rgb() {
        return rgb;
    }
}
