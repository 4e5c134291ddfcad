package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.Samples;

class PictureTest extends ServiceTest {
    private static final String PICTURES = "/api/v1/pictures";

    @ParameterizedTest
    @CsvSource({"'', 10", "?from=3&to=5&fps=50, 3", "?from=9&to=99, 1"})
    void animatesTheSecondsAskedFor(String query, int frames) throws IOException {
        assertThat(frames(post(PICTURES + query, Samples.TEXT))).isEqualTo(frames);
    }

    @Test
    void aStillShowsTheLastSecondUnlessToldAnother() {
        Answer still = post(PICTURES + "?format=svg", Samples.JSON, "Accept", "image/gif");

        assertThat(still.type()).isEqualTo("image/svg+xml");
        assertThat(still.text())
                .isEqualTo(post(PICTURES + "?format=svg&at=9", Samples.TEXT).text())
                .isNotEqualTo(post(PICTURES + "?format=svg&at=0", Samples.TEXT).text());
    }

    @Test
    void aLongGameIsDrawnInThePartsThatTheRefusalNames() throws IOException {
        String longest = Samples.json(Samples.longest());
        Answer refusal = post(PICTURES + "?from=9000", longest);

        assertThat(refusal.faults(422, "reply-too-large")).containsExactly("PICTURE_TOO_LARGE to");
        assertThat(refusal.detail()).contains("from=9000&to=9999");
        assertThat(frames(post(PICTURES + "?from=9000&to=9999", longest))).isEqualTo(1_000);
    }

    @Test
    void aBoardTooLargeToSeeIsRefused() {
        assertThat(post(PICTURES, "101 0 0").faults(422, "reply-too-large"))
                .containsExactly("PICTURE_TOO_LARGE /boardSize 1");
    }

    @ParameterizedTest
    @CsvSource({
        "fps=51, OUT_OF_RANGE fps",
        "from=10, OUT_OF_RANGE from",
        "format=svg&at=10, OUT_OF_RANGE at",
        "at=1, CONFLICTING_PARAMETERS at",
        "format=svg&fps=5, CONFLICTING_PARAMETERS fps",
        "format=png, UNKNOWN_VALUE format"
    })
    void namesTheParameterAtFault(String query, String fault) {
        assertThat(post(PICTURES + "?" + query, Samples.TEXT).faults(400, "invalid-parameter"))
                .containsExactly(fault);
    }

    private static int frames(Answer gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif.bytes())));
        return reader.getNumImages(true);
    }
}
