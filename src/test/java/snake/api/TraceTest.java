package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TraceTest extends ServiceTest {
    private static final String TRACE = SIMULATIONS + "?trace=true";
    private static final String STRAIGHT_ON = "{\"boardSize\": 1000000000}";

    @Test
    void showsTheStartATurnAMealAndTheCrash() {
        JsonNode trace = post(TRACE, Samples.TEXT).json().get("trace");

        assertThat(trace.get(0)).isEqualTo(Answer.parse("""
                {"time": 0, "event": "START", "head": {"row": 1, "col": 1}, "heading": "EAST", "length": 1,
                 "body": [{"row": 1, "col": 1}]}"""));
        assertThat(trace.get(3)).isEqualTo(Answer.parse("""
                {"time": 3, "event": "MOVE", "head": {"row": 1, "col": 4}, "heading": "EAST", "length": 1,
                 "turn": "RIGHT", "body": [{"row": 1, "col": 4}]}"""));
        assertThat(trace.get(5)).isEqualTo(Answer.parse("""
                {"time": 5, "event": "EAT", "head": {"row": 3, "col": 4}, "heading": "SOUTH", "length": 2,
                 "body": [{"row": 3, "col": 4}, {"row": 2, "col": 4}]}"""));
        assertThat(trace.get(9)).isEqualTo(Answer.parse("""
                {"time": 9, "event": "CRASH", "head": {"row": 6, "col": 4}, "heading": "SOUTH", "length": 2,
                 "collision": {"row": 7, "col": 4}, "body": [{"row": 6, "col": 4}, {"row": 5, "col": 4}]}"""));
    }

    @ParameterizedTest
    @CsvSource({
        "from=4&to=6, 4 5 6",
        "from=8&to=9223372036854775807, 8 9",
        "to=0, 0",
        "from=9, 9",
        "from=10, ''",
        "from=9223372036854775807, ''"
    })
    void keepsToTheWindow(String window, String seconds) {
        JsonNode trace =
                post(TRACE + "&body=false&" + window, Samples.TEXT).json().get("trace");

        assertThat(String.join(" ", trace.findValuesAsString("time"))).isEqualTo(seconds);
        assertThat(trace.findValues("body")).isEmpty();
    }

    @Test
    void asTextIsOneLineASecond() {
        assertThat(post(TRACE + "&from=5&to=6", Samples.TEXT, WANTING_TEXT).text())
                .isEqualTo("5 3 4 SOUTH 2 EAT\n6 4 4 SOUTH 2 MOVE\n");
    }

    @Test
    void givesAWindowFromTheMiddleOfAGiantGame() {
        assertThat(post(TRACE + "&from=500000000&to=500000000", STRAIGHT_ON, WANTING_TEXT)
                        .text())
                .isEqualTo("500000000 1 500000001 EAST 1 MOVE\n");
    }

    @ParameterizedTest
    @CsvSource({
        "&to=2500000, APPLES, 2499999, 'from=0&to=2499999, or leave the bodies out with body=false.'",
        "&to=5000000&body=false, APPLES, 4999999, 'starting with from=0&to=4999999.'",
        "&from=4999999&to=4999999, ALWAYS, '', ': leave the bodies out with body=false.'",
        "'', ALWAYS, 3159, 'from=0&to=3159, or leave the bodies out with body=false.'"
    })
    void refusesOneCellTooManyAndSaysWhatToAskFor(String window, String growth, String maxTo, String advice) {
        Answer answer = post(TRACE + window, "{\"boardSize\": 1000000000, \"growth\": \"" + growth + "\"}");

        assertThat(answer.faults(422, "reply-too-large")).containsExactly("TRACE_TOO_LARGE trace");
        assertThat(answer.detail()).endsWith(advice);
        assertThat(answer.json().get("endTime").asLong()).isEqualTo(1_000_000_000);
        assertThat(answer.json().path("maxTo").asString("")).isEqualTo(maxTo);
    }

    /** The reply is 120 MB, and the server shares this test's 256 MB heap. */
    @Test
    void streamsTheLargestTrace() throws Exception {
        var game = BodyPublishers.ofString("{\"boardSize\": 1000000000, \"growth\": \"ALWAYS\"}");
        var request = request("POST", TRACE + "&from=4999998&to=4999998", game);
        long objects = 0;
        try (InputStream reply =
                        CLIENT.send(request, BodyHandlers.ofInputStream()).body();
                JsonParser parser = JsonMapper.shared().createParser(reply)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                objects += token == JsonToken.END_OBJECT ? 1 : 0;
            }
        }
        int replyCollisionStepAndHead = 4;
        assertThat(objects).isEqualTo(4_999_999 + replyCollisionStepAndHead);
    }

    @Test
    void isCompressedWhenAsked() throws IOException {
        String game = Samples.json(Samples.longest());
        byte[] plain = post(TRACE + "&to=1000", game).bytes();

        byte[] compressed =
                post(TRACE + "&to=1000", game, "Accept-Encoding", "gzip").bytes();

        assertThat(compressed.length).isLessThan(plain.length / 10);
        assertThat(new GZIPInputStream(new ByteArrayInputStream(compressed)).readAllBytes())
                .isEqualTo(plain);
    }
}
