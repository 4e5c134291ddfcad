package snake.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Locale;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.engine.Engine;
import snake.format.text.TextTokens;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Strictness;
import snake.i18n.FaultText;

/** In the tables a bar stands for a line end, and G for a game whose answer is 6. */
class TextReaderTest {
    private static final String G = "4|0|1|2 D";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "G|answer: 6",
                "G|# end",
                "G|답: 6|끝",
                "G|=> 6",
                "```|G|```",
                "```text|G|```|The answer is 6.",
                "~~~|G|~~~",
                "/*|G|*/",
                "/**|G|**/",
                "/* G */",
                "/* 3190 Snake */|G|/* 6 */",
                "<!--|G|-->",
                "<!-- G -->",
                "'''G'''",
                "\"\"\"|G|\"\"\"",
                "```4 0 1 2 D```",
                "<pre>|G|</pre>",
                "[case 1]|G",
                "[1]|G|---",
                "--- 1 ---|G",
                "1. first case|G",
                "3190번 반례|G",
                "// 5 L|G|// 7 L|# 9 D",
                "4|0 // apples|1|2 D",
                "4 # size 4|0// 0 apples|1|2 D #right"
            })
    void readsAGameAmongNotesAloneAndInABatch(String text) {
        String noted = text.replace("G", G);

        assertThat(endTime(Texts.game(noted))).isEqualTo(6);
        assertThat(Texts.batch(noted + "|" + noted))
                .extracting(TextReaderTest::endTime)
                .containsExactly(6L, 6L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "l5 L",
                "lS L",
                "x D",
                "# D",
                "#5 L",
                "15L",
                "5 ㅇ",
                "L",
                "l0",
                "?",
                "10 Lfet",
                "4칸",
                "input: 6 0 0",
                "{\"a\":1}"
            })
    void aLineBelowThatMayBeMistypedIsNotSkipped(String line) {
        assertThat(faults(() -> Texts.game(G + "|" + line))).hasSize(1).allMatch(fault -> fault.line() == 5);
        assertThat(faults(() -> Texts.batch(G + "|" + line))).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"l0 0 1 3 D", "I0,0,0", "lO 1 1 2 0"})
    void aMistypedGameOnOneLineKeepsItsPlaceInABatch(String line) {
        List<GameDraft> drafts = GameFormat.TEXT_3190
                .readBatch(Texts.source(G + "|" + line + "|" + G), Strictness.LENIENT, 100)
                .toList();

        assertThat(drafts).extracting(draft -> draft.faults().size()).containsExactly(0, 1, 0);
        assertThat(drafts.get(1).faults().get(0).line()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"I", "I 1", "Input 1 2 3", "level 4 0"})
    void aTitleWithNumbersIsStillATitle(String title) {
        assertThat(Texts.batch(title + "|" + G + "|" + title + "|" + G)).hasSize(2);
    }

    /** The codes are those that these texts have always had. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            G|6                   ; TRAILING_CONTENT ; Line 5: this number is likely the answer  ; 답으로 보입니다
            G||6|# end            ; TRAILING_CONTENT ; Line 6: this number is likely the answer  ; 답으로 보입니다
            G|G                   ; TRAILING_CONTENT ; Remove the rest, or send                  ; 나머지를 지워 주세요.
            4\\n0\\n1\\n2 D       ; COUNT_MISMATCH   ; a backslash and an n                      ; 역슬래시
            `# 4|# 0|# 1|# 2 D`   ; MISSING          ; behind "#"                                ; 표시("#")
            > 4|> 0|> 1|> 2 D     ; NOT_AN_INTEGER   ; behind ">"                                ; 표시(">")
            l0|0|1|3 D            ; OUT_OF_RANGE     ; Line 1, "l0", was skipped as a title      ; 1번째 줄("l0")은 제목
            size: 4|0|1|2 D       ; OUT_OF_RANGE     ; Line 1, "size: 4", was skipped as a title ; 제목으로 보고
            1,000,000|0|0         ; OUT_OF_RANGE     ; "1,000,000" in line 1 is one number       ; 천 단위
            2,000,000|0|0         ; TRAILING_CONTENT ; "2,000,000" in line 1 is one number       ; 천 단위
            1 000|0|0             ; OUT_OF_RANGE     ; "1 000" in line 1 is one number           ; 천 단위
            1,500|0|0             ; OUT_OF_RANGE     ; without thousands separators              ; 천 단위
            6|0|1|1,500 D         ; COUNT_MISMATCH   ; "1,500" in line 4 is one number           ; 천 단위
            2|1|1 L               ; COUNT_MISMATCH   ; inputFormat=10875                         ; inputFormat=10875
            4|# apples|0|1|2 D    ; COUNT_MISMATCH   ; Line 2 is a note                          ; 2번째 줄은 메모
            """)
    void namesTheCauseInBothLanguages(String text, FaultCode code, String english, String korean) {
        List<Fault> faults = faults(() -> Texts.game(text.replace("G", G)));

        assertThat(faults.get(0).code()).isEqualTo(code);
        assertThat(new FaultText(Locale.ENGLISH, "problems").summary(faults)).contains(english);
        assertThat(new FaultText(Locale.KOREAN, "problems").summary(faults)).contains(korean);
    }

    @ParameterizedTest
    @CsvSource({"G|6||G, 5", "G|6|G|6, 5", "G|6, 5", "Input|G|Output|6|Input|G, 7"})
    void namesAnAnswerBetweenGames(String text, int line) {
        assertThat(summary(() -> Texts.batch(text.replace("G", G))))
                .startsWith("Game 2, line " + line + ": this number is likely the answer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"G|6|0|2|3 D", "Sample 1|200|2|100,100|1|3 D", "6|1|3 D"})
    void guessesNoCauseWhereThereIsNone(String text) {
        assertThat(summary(() -> Texts.batch(text.replace("G", G))))
                .doesNotContain("answer", "title", "thousands", "10875", "note");
    }

    @Test
    void aTextOfProblem3190IsToldToLeaveOutTheOtherFormat() {
        assertThat(summary(() -> GameFormat.TEXT_10875.readGame(Texts.source(G), Strictness.LENIENT)))
                .contains("leave out inputFormat=10875");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            STRICT  ; 6|100001   ; too many apples: the contest allows 100, and
            STRICT  ; 6|0|100001 ; too many turns: the contest allows 100, and
            LENIENT ; 6|100001   ; too many apples: the limit is 100,000, and
            """)
    void aHugeCountIsToldTheLimitThatApplies(Strictness strictness, String text, String message) {
        assertThat(summary(() -> GameFormat.TEXT_3190.readGame(Texts.source(text), strictness)))
                .contains(message);
    }

    @Test
    void readsNotesOfAnyLengthWhereverTheBufferEnds() {
        for (int length = 1_000; length < 1_030; length++) {
            String note = "[" + "x".repeat(length) + "]";

            assertThat(endTime(Texts.game(note + "\r\n/* 4\r\n0 // " + note + "\r\n1\r\n2 D */\r\n" + note)))
                    .isEqualTo(6);
            assertThat(faults(() -> Texts.game(note + "\r\n4\r\n0\r\n1\r\n0 D")))
                    .extracting(Fault::line)
                    .containsExactly(5);
        }
    }

    @Test
    void notesAreBoundedAndTitlesAreNot() {
        String notes = "---|".repeat(TextTokens.MAX_NOTES);

        assertThat(endTime(Texts.game(notes + G))).isEqualTo(6);
        assertThat(faults(() -> Texts.game(G + "|" + notes + "---")))
                .extracting(Fault::line)
                .containsExactly(TextTokens.MAX_NOTES + 5);
        assertThat(Texts.batch(G + "|title".repeat(TextTokens.MAX_NOTES + 1) + "|" + G))
                .hasSize(2);
    }

    private static long endTime(Game game) {
        return Engine.play(game).endTime();
    }

    private static String summary(ThrowingCallable read) {
        return new FaultText(Locale.ENGLISH, "problems").summary(faults(read));
    }

    private static List<Fault> faults(ThrowingCallable read) {
        BadInputException refusal = catchThrowableOfType(BadInputException.class, read);
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal.faults();
    }
}
