package snake.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Locale;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.core.engine.Engine;
import snake.core.game.Game;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.i18n.FaultText;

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
    @ValueSource(
            strings = {
                "I",
                "I 1",
                "Input 1 2",
                "R2D2",
                "saved 2024. 12. 25.",
                "2024-12-25 run 3",
                "Turn left, right, left",
                "see https://example.org/1 2 3",
                "level 4 0",
                "Baekjoon 3190, sample 1 (answer 9)",
                "2024-12-25 notes",
                "saved 12/25/24 10:30:15",
                "saved 2024-12-25T10:30:15Z",
                "Python 3.11.7",
                "N,K,L",
                "예제 1 답 9",
                "1번 답 9",
                "\uFFFD\uFFFD 3190, \uFFFD\uFFFD 1 (\uFFFD 9)",
                "C:\\games\\2024\\case 1 2"
            })
    void aTitleWithNumbersIsStillATitle(String title) {
        assertThat(Texts.batch(title + "|" + G + "|" + title + "|" + G)).hasSize(2);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            G|6                   ; TRAILING_CONTENT ; Line 5: this number is likely the answer  ; 답으로 보입니다
            G||6|# end            ; TRAILING_CONTENT ; Line 6: this number is likely the answer  ; 답으로 보입니다
            G|G                   ; TRAILING_CONTENT ; Remove the rest, or send                  ; 나머지를 지워 주세요.
            4\\n0\\n1\\n2 D       ; COUNT_MISMATCH   ; a backslash and an n                      ; 역슬래시
            `# 4|# 0|# 1|# 2 D`   ; MISSING          ; behind "#"                                ; 표시("#")
            > 4|> 0|> 1|> 2 D     ; COUNT_MISMATCH   ; behind ">"                                ; 표시(">")
            l0|0|1|3 D            ; COUNT_MISMATCH   ; Line 1, "l0", was skipped as a title      ; 1번째 줄("l0")은 제목
            size: 4|0|1|2 D       ; COUNT_MISMATCH   ; Line 1, "size: 4", was skipped as a title ; 제목으로 보고
            1,000,000|0|0         ; TRAILING_CONTENT ; "1,000,000" in line 1 is one number       ; 천 단위
            2,000,000|0|0         ; TRAILING_CONTENT ; "2,000,000" in line 1 is one number       ; 천 단위
            1 000|0|0             ; TRAILING_CONTENT ; "1 000" in line 1 is one number           ; 천 단위
            1,500|0|0             ; COUNT_MISMATCH   ; without thousands separators              ; 천 단위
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
        assertThat(summary(() -> GameFormat.TEXT_10875
                        .readerOf(Texts.bytes(G), Strictness.LENIENT)
                        .read()))
                .contains("leave out inputFormat=10875");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            STRICT  ; 6|100001   ; too many apples: the contest allows 100, and
            STRICT  ; 6|0|100001 ; too many turns: the contest allows 100, and
            LENIENT ; 6|100001   ; too many apples: the limit is 100,000, and
            """)
    void aHugeCountIsToldTheLimitThatApplies(Strictness strictness, String text, String message) {
        assertThat(summary(() -> GameFormat.TEXT_3190
                        .readerOf(Texts.bytes(text), strictness)
                        .read()))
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
    void theLimitOnNotesIsNamedWhenItIsHit() {
        String notes = "|---".repeat(200_000);

        assertThat(endTime(Texts.game(G + notes))).isEqualTo(6);
        assertThat(summary(() -> Texts.game(G + notes + "|---")))
                .isEqualTo("Line 200005: the text has more than 200,000 lines of notes, which is the limit.");
        assertThat(summary(() -> Texts.batch(G + notes + "|---|" + G))).contains("200,000 lines of notes");
    }

    @Test
    void aFloodOfAmbiguousLinesIsRefusedAtTheFirst() {
        String rows = ("row" + ",7".repeat(27) + "|").repeat(289_000);

        assertThat(summary(() -> Texts.game(rows + G))).startsWith("Line 1: ");
        assertThat(summary(() -> Texts.batch(rows + G))).startsWith("Line 101: there are too many games");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Test 2024 12 25",
                "game: {}",
                "입력10 0 0",
                "-- [10, 0, 0]",
                "lO 0 0",
                "size 10 -1 0",
                "[6, [[3,4]], [[3,\"D\"]]]",
                "'6','0','1','3','D'",
                "N=6 K=1 (3,4) L=1 (3,D)",
                "a 0 0",
                "ㅁ 0 0",
                "<td>6</td><td>0</td><td>0</td>",
                "game 6.0.0",
                "[[6 // 0 // 0]]"
            })
    void aLineThatMayHoldAGameIsSkippedOnlyAsAComment(String line) {
        assertThat(summary(() -> Texts.game(line + "|" + G)))
                .startsWith("Line 1: ")
                .contains("Start it with #");
        assertThat(summary(() -> Texts.batch(G + "|" + line + "|" + G)))
                .startsWith("Game 2, line 5: ")
                .contains("Start it with #");
        assertThat(endTime(Texts.game("#" + line + "|" + G + "|// " + line))).isEqualTo(6);
    }

    @Test
    void aLineWithJoinedValuesDoesNotSwallowTheGameBelowIt() {
        assertThat(summary(
                        () -> GameFormat.TEXT_3190.readBatch(Texts.bytes("6 2 3.4 2.5|8 0 0"), Strictness.LENIENT, 9)))
                .startsWith("Game 1, apple 1, line 1: row \"3.4\" is not a whole number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"6\\n0\\n1\\n3 D\\n\"", "N=6\\nK=0\\nL=0"})
    void aGameWithEscapedLineEndsKeepsItsPlaceInABatch(String line) {
        var games = GameFormat.TEXT_3190.readBatch(Texts.bytes("5 0 0|" + line + "|8 0 0"), Strictness.LENIENT, 9);

        assertThat(games).hasSize(3);
        assertThat(summary(games.get(1)::get)).startsWith("Game 2, line 2: ").contains("Start it with #");
        assertThat(endTime(games.get(2).get())).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"1|G, 1", "2|G|G, 1", "3||G|# second|6|1|3 4|0||G, 1", "Input|2|5 0 0|8 0 0, 2", "2|G|1|0|0, 1"})
    void theNumberOfGamesIsToldToGo(String text, int line) {
        String counted = text.replace("G", G);

        assertThat(List.of(summary(() -> Texts.batch(counted)), summary(() -> Texts.game(counted))))
                .allMatch(
                        summary -> summary.startsWith("Line " + line + ": this line seems to give the number of games"))
                .allMatch(summary -> summary.endsWith("remove this line."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3|G|G", "2|G|G|G", "2|G|4|0|2|2 D"})
    void aNumberThatTheGamesDoNotMatchIsNotCalledTheirs(String text) {
        assertThat(summary(() -> Texts.batch(text.replace("G", G)))).doesNotContain("number of games");
    }

    @Test
    void aGameIsSeenBehindALabelOfAnyLength() {
        assertThat(summary(() -> Texts.game(G + "|" + "label ".repeat(5_000) + "10 0 0")))
                .startsWith("Line 5: ")
                .contains("Start it with #");
    }

    @Test
    void twoValuesMayBeAGameOfProblem10875() {
        var games = GameFormat.TEXT_10875.readBatch(Texts.bytes("input: 3 0|3 0"), Strictness.LENIENT, 9);

        assertThat(summary(games.get(0)::get)).contains("Start it with #");
        assertThat(endTime(games.get(1).get())).isEqualTo(4);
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
