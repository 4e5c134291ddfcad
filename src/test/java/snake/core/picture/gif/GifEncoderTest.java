package snake.core.picture.gif;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.core.picture.DecodedGif;
import snake.core.picture.Palette;

class GifEncoderTest {
    /** Noise fills the table of codes many times over, and ends images at every width of code. */
    @ParameterizedTest
    @CsvSource({"1, 5, 2", "30, 400, 900", "200, 10, 40000", "300, 10, 3000", "300, 10, 3"})
    void noiseComesBackFromAnotherDecoder(int side, int frameCount, int maxChanges) throws IOException {
        Random random = new Random(side);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GifEncoder encoder = new GifEncoder(side, side, out);
        List<byte[]> frames = new ArrayList<>();
        byte[] pixels = new byte[side * side];
        for (int frame = 0; frame < frameCount; frame++) {
            for (int changes = random.nextInt(maxChanges); changes > 0; changes--) {
                pixels[random.nextInt(pixels.length)] = (byte) random.nextInt(Palette.TRANSPARENT + 1, Palette.SIZE);
            }
            encoder.frame(pixels, 2);
            frames.add(pixels.clone());
        }
        encoder.finish();

        DecodedGif gif = new DecodedGif(out.toByteArray());
        for (byte[] frame : frames) {
            gif.showNextFrame();
            assertThat(gif.screen()).isEqualTo(colours(frame));
        }
    }

    private static int[] colours(byte[] pixels) {
        byte[] table = Palette.colourTable();
        int[] argb = new int[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            argb[i] = 0xFF;
            for (int channel = 0; channel < 3; channel++) {
                argb[i] = (argb[i] << 8) | (table[3 * pixels[i] + channel] & 0xFF);
            }
        }
        return argb;
    }
}
