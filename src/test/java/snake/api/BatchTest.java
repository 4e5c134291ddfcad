package snake.api;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;
import tools.jackson.databind.JsonNode;

class BatchTest extends ServiceTest {
    @Test
    void anInvalidGameSpoilsNoOther() {
        JsonNode results = post(BATCH, """
                {"games": [{"boardSize": 6, "boardSize": 7},
                           null,
                           {"boardSize": 6, "apples": [{"row": 7, "col": 1}]},
                           %s]}""".formatted(Samples.JSON)).json().get("results");

        assertThat(Answer.faultsOf(results.at("/0/error"))).containsExactly("REPEATED_MEMBER /games/0/boardSize 1");
        assertThat(Answer.faultsOf(results.at("/1/error"))).containsExactly("WRONG_TYPE /games/1 2");
        assertThat(Answer.faultsOf(results.at("/2/error"))).containsExactly("OUT_OF_RANGE /games/2/apples/0/row 3");
        assertThat(results.at("/3/result"))
                .isEqualTo(post(SIMULATIONS, Samples.JSON).json());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void eachGameIsFoundInAnyEncoding(String encoding) {
        String games =
                "\uFEFF{\"games\": [{\"뱀\": 1, \"boardSize\": 6},\r\n{\"boardSize\": 7}, {\r\n\"boardSize\": 1}]}";

        assertThat(post(BATCH, games.getBytes(Charset.forName(encoding)), WANTING_TEXT)
                        .text())
                .matches("error: Game 1, line 1: .*뱀.*\n7\nerror: Game 3, line 3: .*\n");
    }

    @Test
    void readsTextsUnderTitlesAndAnswersALineEach() {
        String games = "# one\n" + Samples.TEXT + "\nSample 2\n101\n0\n1\n3 D\n" + "\uFEFF2 0 1 1 D\n";

        assertThat(post(BATCH + "?strict=true", games, WANTING_TEXT).text()).isEqualTo("""
                9
                error: Game 2, line 13: board size 101 is not between 2 and 100, as the contest requires.
                3
                """);
    }

    @Test
    void aTypoWithinATurnSpoilsNoOtherText() {
        assertThat(post(BATCH, "6\n0\n2\n3 1\nx D\n" + Samples.TEXT, WANTING_TEXT)
                        .text())
                .matches("error: Game 1, turn 1, line 4: .*2 faults.*\n9\n");
    }

    @Test
    void readsProblem10875() {
        assertThat(post(BATCH + "?inputFormat=10875", "3\n0\n5\n1\n1 R\n", WANTING_TEXT)
                        .text())
                .isEqualTo("4\n7\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6/0/1/3 D/5 L/6/0/1/3 D             | unreadable-body | COUNT_MISMATCH /games/1/apples 5
            6/0/2/3 D/6/0/1/3 D                 | unreadable-body | COUNT_MISMATCH /games/0/turns/1 5
            {"games": [{"boardSize": 6}, {]}    | unreadable-body | MALFORMED_JSON 1
            6/0/2/3 D/# two/6/0/1/3 D           | unreadable-body | COUNT_MISMATCH /games/0/turns 3
            6/0/2/3 D/예제 입력 2/10/0/1/3 D    | unreadable-body | COUNT_MISMATCH /games/0/turns 3
            {"games": []}                       | invalid-game    | TOO_FEW /games 1
            {"games": [{}], "games": [{}]}      | invalid-game    | REPEATED_MEMBER /games 1
            {"games": {}}                       | invalid-game    | WRONG_TYPE /games 1
            {}                                  | invalid-game    | MISSING /games 1
            {"games": [{}], "strict": true}     | invalid-game    | UNKNOWN_MEMBER /strict 1
            """)
    void failsAsAWholeWhereGamesCannotBeToldApart(String body, String type, String fault) {
        assertThat(post(BATCH, body.replace('/', '\n')).faults(400, type)).containsExactly(fault);
    }

    @Test
    void tooManyGamesAreRefusedWithoutLookingIntoThem() {
        String nested =
                ("{\"" + "n".repeat(200) + "\":").repeat(28) + "[" + "0,".repeat(4_000_000) + "0]" + "}".repeat(28);

        assertThat(post(BATCH, "{\"games\": [" + nested + ",0".repeat(10_000) + "]}")
                        .faults(400, "invalid-game"))
                .containsExactly("TOO_MANY /games 1");
    }

    @Test
    void aBatchInUtf16ThatWouldGrowInUtf8IsRefused() {
        assertThat(post(BATCH, ("\uFEFF{" + "가".repeat(1_000)).getBytes(UTF_16LE))
                        .faults(400, "unreadable-body"))
                .containsExactly("NOT_TEXT 1");
    }

    @Test
    void takesTenThousandGamesAndNoMore() {
        assertThat(post(BATCH, Samples.batch(10_000, Samples.JSON), WANTING_TEXT)
                        .text())
                .isEqualTo("9\n".repeat(10_000));
        assertThat(post(BATCH, Samples.batch(10_001, Samples.JSON)).faults(400, "invalid-game"))
                .containsExactly("TOO_MANY /games 1");
        assertThat(post(BATCH, "2 0 0\n".repeat(10_001)).faults(400, "invalid-game"))
                .containsExactly("TOO_MANY /games 10001");
    }
}
