package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;
import snake.core.format.link.ReplayLink;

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
        assertThat(get(PICTURES + "?size=101").faults(422, "reply-too-large"))
                .containsExactly("PICTURE_TOO_LARGE /boardSize size");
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

    @ParameterizedTest
    @ValueSource(strings = {"", "&from=2&to=5&fps=10", "&format=svg&at=4"})
    void anAddressGivesTheSameBytesAsTheBody(String picture) {
        Answer linked = get(PICTURES + "?v=1&size=6&apples=3.4,2.5,5.3&turns=3R,15L,17R" + picture);

        assertThat(linked.status()).isEqualTo(200);
        assertThat(linked.bytes())
                .isEqualTo(post(PICTURES + "?" + picture, Samples.TEXT).bytes());
    }

    @Test
    void anAddressSpellsTheStartAndTheGrowthToo() {
        String game = "{\"boardSize\": 5, \"start\": {\"row\": 3, \"col\": 2}, \"growth\": \"ALWAYS\"}";

        assertThat(get(PICTURES + "?size=5&start=3.2&growth=ALWAYS").bytes())
                .isEqualTo(post(PICTURES, game).bytes());
    }

    @Test
    void theLargestContestGameFitsItsAddress() {
        String link = ReplayLink.of("", Samples.longest(), 500)
                .substring("/#".length())
                .replace(",", "%2C");

        assertThat(get(PICTURES + "?format=svg&" + link).bytes())
                .isEqualTo(post(PICTURES + "?format=svg&at=500", Samples.json(Samples.longest()))
                        .bytes());
    }

    @Test
    void anAddressCanBeCachedAndRevalidated() {
        Answer first = get(PICTURES + "?size=6&turns=3R");
        String tag = first.header("ETag");

        assertThat(first.header("Cache-Control")).isEqualTo("max-age=86400, public");
        assertThat(get(PICTURES + "?size=6&turns=3R", "If-None-Match", tag).status())
                .isEqualTo(304);
        assertThat(get(PICTURES + "?size=6&turns=3L", "If-None-Match", tag).status())
                .isEqualTo(200);
        assertThat(get(PICTURES + "?size=6&turns=3R&fps=9", "If-None-Match", tag)
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apples=1.2           | invalid-parameter | MISSING size
            size=six             | invalid-parameter | NOT_AN_INTEGER size
            size=0x10            | invalid-parameter | NOT_AN_INTEGER size
            size=%2310           | invalid-parameter | NOT_AN_INTEGER size
            size=6&fps=0XA       | invalid-parameter | NOT_AN_INTEGER fps
            size=6&v=2           | invalid-parameter | OUT_OF_RANGE v
            size=1               | invalid-game      | OUT_OF_RANGE /boardSize size
            size=6&apples=1.2,3  | invalid-game      | UNKNOWN_VALUE /apples/1 apples
            size=6&apples=7.2    | invalid-game      | OUT_OF_RANGE /apples/0/row apples
            size=6&turns=3R,2U   | invalid-game      | UNKNOWN_VALUE /turns/1 turns
            size=6&turns=3R,2L   | invalid-game      | TIME_NOT_INCREASING /turns/1/time turns
            size=6&start=1       | invalid-game      | UNKNOWN_VALUE /start start
            """)
    void namesThePartOfAnAddressThatIsAtFault(String query, String type, String fault) {
        Answer answer = get(PICTURES + "?" + query);

        assertThat(answer.faults(400, type)).containsExactly(fault);
        assertThat(answer.header("Cache-Control")).isEmpty();
    }

    @Test
    void tellsItsLimitsBeforehand() {
        assertThat(get(PICTURES + "/limits").text())
                .isEqualTo("{\"maxBoardSize\":100,\"maxFrames\":1000,\"maxFps\":50}\n");
    }

    private static int frames(Answer gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif.bytes())));
        return reader.getNumImages(true);
    }
}
