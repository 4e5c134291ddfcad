package snake.api;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.Samples.TEXT;

import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;

/** In the tables, a slash stands for a line end. */
class TextInputTest extends ServiceTest {
    private static final String ECHO = SIMULATIONS + "?include=game";

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                TEXT.strip(),
                TEXT.replace("\n", "\r\n"),
                TEXT.replace("\n", "\r"),
                TEXT.replace("\n", " \n\n\t"),
                TEXT.replace("\n", " "),
                TEXT.replace(" ", "\n"),
                TEXT.replace(" ", "\t"),
                TEXT.replace(" ", "\u00A0"),
                TEXT.replace(" ", "\u3000"),
                TEXT.replace(" ", ", "),
                TEXT.replace(" ", ";"),
                TEXT.replaceAll("(\\w+)", "\"$1\""),
                TEXT.replace("D", "d").replace("L", "left"),
                TEXT.replace("3", "３").replace("D", "Ｄ"),
                TEXT.replace("15", "15.0").replace("17", "+017"),
                TEXT.replace("3 4\n2 5\n", "3 4 2 5 "),
                TEXT + "\u001A",
                "\uFEFF" + TEXT,
                "예제 입력 1\n" + TEXT,
                "\n# 10 by 10\nSample 1\n\n" + TEXT);
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void readsTheCleanFilesGame(String text) {
        assertThat(post(ECHO, text).json()).isEqualTo(post(ECHO, Samples.JSON).json());
    }

    @Test
    void readsTheEncodingsOfWindows() {
        for (Charset charset : new Charset[] {UTF_8, UTF_16LE, UTF_16BE}) {
            assertThat(post(SIMULATIONS, ("\uFEFF예제\r\n" + TEXT).getBytes(charset))
                            .endTime())
                    .isEqualTo(9);
            assertThat(post(SIMULATIONS, ("\uFEFF" + Samples.JSON).getBytes(charset))
                            .endTime())
                    .isEqualTo(9);
        }
        assertThat(post(SIMULATIONS, ("예제 입력\r\n" + TEXT).getBytes(Charset.forName("EUC-KR")))
                        .endTime())
                .isEqualTo(9);
    }

    @Test
    void saysHowToSaveUtf16ThatHasNoMark() {
        assertThat(post(SIMULATIONS, TEXT.getBytes(UTF_16LE)).faults(400, "unreadable-body"))
                .containsExactly("NOT_TEXT 1");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an apple line too many   | 6/1/3 4/2 5/1/3 D/      | COUNT_MISMATCH /apples 4
            an apple line too few    | 6/2/3 4/1/3 D/          | COUNT_MISMATCH /apples/1 4
            an apple with no column  | 6/2/3/2 5/1/3 D/        | COUNT_MISMATCH /apples/0 3
            an apple of three values | 6/2/3 4 1/2 5/1/3 D/    | COUNT_MISMATCH /apples/0 3
            typos that cancel out    | 6/3/2 2/3 4 2/5/1/3 D/  | COUNT_MISMATCH /apples/1 4
            the last apple has three | 6/1/3 4 1/2/3 D/5 L/    | COUNT_MISMATCH /apples/0 3
            no count of apples       | 6/3 4/2 5/1/3 D/        | COUNT_MISMATCH /apples 2
            no count of turns        | 6/1/3 4/3 D/5 L/        | COUNT_MISMATCH /turns 4
            a remark after a turn    | 6/0/1/3 D (right)/      | TRAILING_CONTENT 4
            a turn line too many     | 6/0/1/3 D/5 L/          | COUNT_MISMATCH /turns 5
            a turn line too few      | 6/0/2/3 D/              | COUNT_MISMATCH /turns 3
            a turn with no direction | 6/0/2/3/5 L/            | COUNT_MISMATCH /turns/0 4
            a number for a direction | 6 0 1 3 1/              | COUNT_MISMATCH /turns/0 1
            the answer pasted below  | 6/0/1/3 D//9/           | TRAILING_CONTENT 6
            a negative count         | 6/-1/1/3 D/             | NOT_AN_INTEGER /apples 2
            a text that stops        | 6/0/                    | MISSING /turns 2
            a title alone            | Sample 1/               | MISSING /boardSize 1
            nothing                  | //                      | EMPTY_BODY 1
            """)
    void namesTheLineToFixWhenTheStructureIsBroken(String typo, String text, String fault) {
        assertThat(post(SIMULATIONS, text.replace('/', '\n')).faults(400, "unreadable-body"))
                .as(typo)
                .containsExactly(fault);
    }

    @Test
    void reportsEveryValueThatCannotBeRead() {
        Answer answer = post(SIMULATIONS, "6\n1\n2 x\n2\n5 U\n1.000 L\n");

        assertThat(answer.faults(400, "invalid-game"))
                .containsExactly(
                        "NOT_AN_INTEGER /apples/0/col 3",
                        "UNKNOWN_VALUE /turns/0/direction 5",
                        "NOT_AN_INTEGER /turns/1/time 6");
        assertThat(answer.text()).contains("relative to the heading");
    }

    @Test
    void reportsEveryBrokenRuleFromTheTopDown() {
        Answer answer = post(SIMULATIONS, """
                6
                5
                7 1
                1 1
                2 2
                2 2
                2 0
                4
                0 D
                5 D
                5 L
                4 L
                """);

        assertThat(answer.faults(400, "invalid-game"))
                .containsExactly(
                        "OUT_OF_RANGE /apples/0/row 3",
                        "APPLE_ON_START /apples/1 4",
                        "DUPLICATE_APPLE /apples/3 6",
                        "OUT_OF_RANGE /apples/4/col 7",
                        "OUT_OF_RANGE /turns/0/time 9",
                        "TIME_NOT_INCREASING /turns/2/time 11",
                        "TIME_NOT_INCREASING /turns/3/time 12");
        assertThat(answer.detail())
                .isEqualTo("Apple 1, line 3: row 7 is not between 1 and 6. There are 7 faults in all.");
    }

    @ParameterizedTest
    @CsvSource({
        "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D",
        "6/0/1/3 D",
        "6/0/0",
        "Sample/6/0/0",
        "6/1/3 4/0",
        "100/1/10 20/1/3 D"
    })
    void suggestsDataBinaryWhenCurlHasStrippedTheLineEnds(String text) {
        assertThat(post(SIMULATIONS, text.replace("/", "")).detail()).contains("--data-binary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"// exported\n{\"boardSize\": 6}", "```json\n{\n\"boardSize\": 6}"})
    void saysWhyJsonUnderSomethingElseWasReadAsText(String body) {
        assertThat(post(SIMULATIONS, body).text()).contains("if it is JSON").doesNotContain("--data-binary");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4\\n0\\n1\\n2 D | backslash
            2 1 1 L         | inputFormat=10875
            4 0 1 2 D 6     | likely the answer
            1,000,000 0 0   | thousands separators
            """)
    void doesNotBlameCurlWhereTheCauseIsKnown(String text, String cause) {
        assertThat(post(SIMULATIONS, text).detail()).contains(cause).doesNotContain("--data-binary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void suggestsABatchForSeveralGames(String language) {
        assertThat(post(SIMULATIONS, TEXT + TEXT, "Accept-Language", language).detail())
                .contains("/api/v1/simulations/batch");
    }

    @Test
    void suggestsTheRightTypeForTextDeclaredAsJson() {
        assertThat(post(SIMULATIONS, TEXT, AS_JSON).detail()).contains("text/plain");
    }

    @Test
    void refusesHugeCountsAndNumbersWithoutBuildingThem() {
        Answer digits = post(SIMULATIONS, "9".repeat(1_000_000) + "\n0\n0\n");

        assertThat(digits.faults(400, "invalid-game")).containsExactly("OUT_OF_RANGE /boardSize 1");
        assertThat(digits.bytes().length).isLessThan(500);
        assertThat(post(SIMULATIONS, "6\n2000000000\n").faults(400, "invalid-game"))
                .containsExactly("TOO_MANY /apples 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            strict=true       | 101/0/1/3 D                | OUT_OF_RANGE /boardSize 1
            strict=true       | 6/0/0                      | TOO_FEW /turns 3
            strict=true       | 6/0/1/10001 D              | OUT_OF_RANGE /turns/0/time 4
            strict=true       | 6/0/1/3 R                  | NOT_IN_CONTEST /turns/0/direction 4
            inputFormat=10875 | 100000001/0                | OUT_OF_RANGE /boardSize 1
            inputFormat=10875 | 3/1001                     | TOO_MANY /turns 2
            inputFormat=10875 | 3/2/200000001 L/1 R        | OUT_OF_RANGE /turns/0/time 3
            inputFormat=10875 | 3/1/2 D                    | UNKNOWN_VALUE /turns/0/direction 3
            """)
    void holdsATextToItsProblemsLimits(String query, String text, String fault) {
        assertThat(post(SIMULATIONS + "?" + query, text.replace('/', '\n')).faults(400, "invalid-game"))
                .containsExactly(fault);
    }
}
