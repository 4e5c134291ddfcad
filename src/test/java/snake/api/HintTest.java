package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;

/** The likely cause of a fault is a member, and the advice is that for a caller over HTTP. */
class HintTest extends ServiceTest {

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            3|2|2 L|2 R                ; FITS_10875     ; read it with inputFormat=10875
            6 0 0|7 0 0                ; SEVERAL_GAMES  ; /api/v1/simulations/batch
            6|0|1|3 D|9|# end          ; LIKELY_ANSWER  ; likely the answer
            10|0|1|8D                  ; MISSING_SPACE  ; Line 4: a space is missing in "8D": write "8 D"
            10 0 2 8 D 9left           ; MISSING_SPACE  ; write "9 left"
            6 1 3 41 3 D               ; LOST_LINE_ENDS ; --data-binary
            boardSize=6                ; FORM_ENCODED   ; form encoding
            boardSize=6&apples=row     ; FORM_ENCODED   ; send JSON
            6+0+1+3+D                  ; FORM_ENCODED   ; form encoding
            %7B%22boardSize%22%3A6%7D  ; FORM_ENCODED   ; form encoding
            '6                         ; SHELL_QUOTES   ; the shell's quoting
            '{boardSize:6}'            ; SHELL_QUOTES   ; single quote
            '{boardSize:               ; SHELL_QUOTES   ; cmd.exe
            """)
    void namesTheCause(String body, String hint, String advice) {
        Answer answer = post(SIMULATIONS, body.replace('|', '\n'));

        assertThat(answer.json().at("/errors/0/hint").asString()).isEqualTo(hint);
        assertThat(answer.detail()).containsIgnoringCase(advice).doesNotContain("within a game");
        assertThat(answer.detail().contains("curl")).isEqualTo(hint.equals("LOST_LINE_ENDS"));
    }

    @ParameterizedTest
    @ValueSource(strings = {SIMULATIONS, BATCH, "/api/v1/diagnoses", "/api/v1/pictures"})
    void aShellsQuoteIsNamedInEveryBodyThoughItIsDeclaredJson(String path) {
        assertThat(post(path, "'{boardSize:", AS_JSON)
                        .json()
                        .at("/errors/0/hint")
                        .asString())
                .isEqualTo("SHELL_QUOTES");
    }

    @ParameterizedTest
    @ValueSource(strings = {"6|0|2|3 D|# end", "6|0|1|3 D|9|# two|6 0 0"})
    void aNoteBelowAGameIsNotSaidToBeWithinIt(String body) {
        Answer answer = post(SIMULATIONS, body.replace('|', '\n'));

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.detail()).doesNotContain("within a game");
    }

    @Test
    void anAttemptIsNotToldToBecomeABatch() {
        String attempts = "{\"attempts\": [{\"input\": \"6 0 1 3 D 7 0 0\", \"answer\": 9}]}";

        assertThat(post("/api/v1/diagnoses", attempts).text())
                .contains("TRAILING_CONTENT")
                .doesNotContain("batch", "curl");
    }

    @Test
    void aParameterThatIsSentAsAMemberIsSentToTheAddress() {
        String body = "{\"boardSize\": 6, \"trace\": true}";
        Answer answer = post(SIMULATIONS, body);

        assertThat(answer.faults(400, "invalid-game")).containsExactly("UNKNOWN_MEMBER /trace 1");
        assertThat(answer.detail()).contains("?trace=true");
        assertThat(post(SIMULATIONS, body, "Accept-Language", "ko").detail()).contains("?trace=true");
        assertThat(post("/api/v1/pictures", body).detail()).doesNotContain("?trace");
    }

    @Test
    void aFaultWithNoLikelyCauseHasNoHint() {
        assertThat(post(SIMULATIONS, "1 0 0").json().at("/errors/0").propertyNames())
                .contains("code")
                .doesNotContain("hint");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "input: 10 0 1 3 D",
                "input: 10 0 2 3 D",
                "input: 10 0 1 3 X",
                "S 1 2 2 1 3 D",
                "game: {\"boardSize\":10}",
                "l0 0 1 3 D",
                "I0,0,0",
                "level 4 0 0",
                "input: 10 0 1 3D",
                "input: 10 0 1 3 D output: 13",
                "case 2 10 0 1 3 d",
                "입력=10,0,1,3,right",
                "Test #2: 10 0 0 => 10",
                "=> 10 1 2 2 1 3 d // x"
            })
    void aGameBehindALabelKeepsItsPlaceInABatch(String line) {
        assertThat(post(BATCH + "?strict=true", "6 0 1 3 D\n" + line + "\n7 0 1 9 D\n", WANTING_TEXT)
                        .text()
                        .lines())
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("9"),
                        second -> assertThat(second)
                                .startsWith("error: Game 2, line 2: ")
                                .contains("Start it with #")
                                .doesNotContain("faults in all"),
                        third -> assertThat(third).isEqualTo("7"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"# 10 0 1 3 D", "// 10 0 1 3 D", "Case 1 # was 6 0 1 3 D", "Example 2, 0 turns", "case 1 of 20"})
    void aCommentOrATitleThatHoldsNoGameIsStillPassed(String line) {
        assertThat(post(BATCH, "6 0 1 3 D\n" + line + "\n7 0 0\n", WANTING_TEXT).text())
                .isEqualTo("9\n7\n");
    }
}
