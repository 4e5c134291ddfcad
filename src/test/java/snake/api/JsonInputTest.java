package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.api.support.ServiceTest;

class JsonInputTest extends ServiceTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"boardSize\": 6.0}",
                "{\"boardSize\": 0.6e1}",
                "{\"boardSize\": \"6\"}",
                "\uFEFF{\"boardSize\": 6}\r\n",
                "{\"apples\": null, \"turns\": null, \"start\": null, \"growth\": null, \"boardSize\": 6}",
                "{\"boardSize\": 6, \"growth\": \"always\", \"turns\": [{\"direction\": \"r\", \"time\": 1e15}]}"
            })
    void takesWhatCannotChangeTheAnswer(String game) {
        assertThat(post(SIMULATIONS, game, AS_JSON).endTime()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                     | MISSING /boardSize
            []                                                     | WRONG_TYPE
            {"boardSize": null}                                    | MISSING /boardSize
            {"boardSize": 6.9}                                     | NOT_AN_INTEGER /boardSize
            {"boardSize": 6.0000000000000000000001}                | NOT_AN_INTEGER /boardSize
            {"boardSize": 1e-999999999}                            | NOT_AN_INTEGER /boardSize
            {"boardSize": ""}                                      | NOT_AN_INTEGER /boardSize
            {"boardSize": true}                                    | WRONG_TYPE /boardSize
            {"boardSize": [6]}                                     | WRONG_TYPE /boardSize
            {"boardSize": 1}                                       | OUT_OF_RANGE /boardSize
            {"boardSize": 1000000001}                              | OUT_OF_RANGE /boardSize
            {"boardSize": 4294967302}                              | OUT_OF_RANGE /boardSize
            {"boardSize": 18446744073709551622}                    | OUT_OF_RANGE /boardSize
            {"boardSize": -9223372036854775808}                    | OUT_OF_RANGE /boardSize
            {"boardSize": 1e99999999999}                           | OUT_OF_RANGE /boardSize
            {"boardSize": 6, "boardSize": 6}                       | REPEATED_MEMBER /boardSize
            {"boardSize": 6, "a/b~": {"turns": 1}}                 | UNKNOWN_MEMBER /a~1b~0
            {"boardSize": 6, "apples": {}}                         | WRONG_TYPE /apples
            {"boardSize": 6, "apples": [null]}                     | WRONG_TYPE /apples/0
            {"boardSize": 6, "apples": [[3, 4]]}                   | WRONG_TYPE /apples/0
            {"boardSize": 6, "apples": [{"row": 3}]}               | MISSING /apples/0/col
            {"boardSize": 6, "apples": [{"row": null, "col": 4}]}  | MISSING /apples/0/row
            {"boardSize": 6, "apples": [{"row": 3, "row": 3}]}     | REPEATED_MEMBER /apples/0/row
            {"boardSize": 6, "apples": [{"row": 3, "at": [4]}]}    | UNKNOWN_MEMBER /apples/0/at
            {"boardSize": 6, "start": "2.2"}                       | WRONG_TYPE /start
            {"apples": [{"row": 3, "col": 7}], "boardSize": 6}     | OUT_OF_RANGE /apples/0/col
            {"boardSize": 6, "turns": [{"time": 3}]}               | MISSING /turns/0/direction
            {"boardSize": 6, "turns": [{"time": 3, "direction": 1}]} | WRONG_TYPE /turns/0/direction
            {"boardSize": 6, "start": {"row": 0, "col": 1}}        | OUT_OF_RANGE /start/row
            {"boardSize": 6, "growth": "NEVER"}                    | UNKNOWN_VALUE /growth
            {"boardSize": 6, "start": {"row": 2, "col": 2}, "apples": [{"row": 1, "col": 1}, {"row": 2, "col": 2}]} | APPLE_ON_START /apples/1
            """)
    void refusesWhatWouldNeedAGuess(String game, String fault) {
        assertThat(post(SIMULATIONS, game, AS_JSON).faults(400, "invalid-game")).containsExactly(fault + " 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"boardSize": 6}/{}        | TRAILING_CONTENT 2
            {"boardSize": 6}/}         | TRAILING_CONTENT 2
            {/"boardSize": 6,/}        | MALFORMED_JSON 3
            {/boardSize: 6}            | MALFORMED_JSON 2
            {"boardSize": 6            | MALFORMED_JSON 1
            ''                         | EMPTY_BODY 1
            """)
    void namesTheLineWhereTheJsonBreaks(String body, String fault) {
        assertThat(post(SIMULATIONS, body.replace('/', '\n'), AS_JSON).faults(400, "unreadable-body"))
                .containsExactly(fault);
    }

    @Test
    void givesTheLineOfEachValue() {
        assertThat(post(SIMULATIONS + "?strict=true", """
                {"boardSize": 6,
                 "growth": "ALWAYS",
                 "start": {"row": 2, "col": 2},
                 "apples": [{"row": 0,
                             "col": 7}],
                 "turns": []}""").faults(400, "invalid-game"))
                .containsExactly(
                        "NOT_IN_CONTEST /growth 2",
                        "NOT_IN_CONTEST /start 3",
                        "OUT_OF_RANGE /apples/0/row 4",
                        "OUT_OF_RANGE /apples/0/col 5",
                        "TOO_FEW /turns 6");
    }

    @Test
    void quotesATimeAboveTwoToThe53Exactly() {
        String game = "{\"boardSize\": 6, \"turns\": [{\"time\": 9007199254740993, \"direction\": \"L\"}]}";

        assertThat(post(SIMULATIONS, game).detail()).contains("time 9007199254740993 ");
    }

    @Test
    void reportsSeveralFaultsAtOnce() {
        assertThat(post(SIMULATIONS, """
                {"size": 6,
                 "boardSize": 6.5,
                 "apples": [{"row": true, "column": 4,
                             "col": "x"}],
                 "growth": 1,
                 "turns": [{"direction": "UP"
                           }]}""").faults(400, "invalid-game"))
                .containsExactly(
                        "UNKNOWN_MEMBER /size 1",
                        "NOT_AN_INTEGER /boardSize 2",
                        "WRONG_TYPE /apples/0/row 3",
                        "UNKNOWN_MEMBER /apples/0/column 3",
                        "NOT_AN_INTEGER /apples/0/col 4",
                        "WRONG_TYPE /growth 5",
                        "UNKNOWN_VALUE /turns/0/direction 6",
                        "MISSING /turns/0/time 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apples | {}                    | 5592000 | 1   | MISSING /apples/0/row 1
            apples | {"row":7,"col":1}     | 100000  | 100 | OUT_OF_RANGE /apples/0/row 1
            apples | {"row":"x","col":"x"} | 700000  | 100 | NOT_AN_INTEGER /apples/0/row 1
            pears  | "a"                   | 4000000 | 1   | UNKNOWN_MEMBER /pears 1
            """)
    void aHugeListOfFaultsGetsAShortReply(String member, String element, int count, int faults, String first) {
        assertThat(post(SIMULATIONS, withList(member, element, count)).faults(400, "invalid-game"))
                .hasSize(faults)
                .startsWith(first);
    }

    @Test
    void aListPastTheLimitIsNamedUnlessItIsFarPastIt() {
        String apple = "{\"row\":2,\"col\":2}";

        assertThat(post(SIMULATIONS, withList("apples", apple, 100_001)).faults(400, "invalid-game"))
                .startsWith("TOO_MANY /apples 1");
        assertThat(post(SIMULATIONS, withList("apples", apple, 900_000)).faults(400, "unreadable-body"))
                .containsExactly("PARSER_LIMIT 1");
    }

    private static String withList(String member, String element, int count) {
        return "{\"boardSize\": 6, \"" + member + "\": [" + (element + ",").repeat(count - 1) + element + "]}";
    }

    @Test
    void refusesWhatPassesTheParsersLimits() {
        for (String value :
                new String[] {"[".repeat(1_000_000), "9".repeat(1_000_000), '"' + "9".repeat(1_000_000) + '"'}) {
            assertThat(post(SIMULATIONS, "{\"boardSize\": " + value + "}").faults(400, "unreadable-body"))
                    .containsExactly("PARSER_LIMIT 1");
        }
    }

    @Test
    void quotesUsersTextShortAndHarmless() {
        String game = "{\"boardSize\": 6, \"growth\": \"\\u001b[2J\\n\\ud800%s" + "x".repeat(5_000) + "\"}";

        assertThat(post(SIMULATIONS, game).detail())
                .contains("\"\uFFFD[2J\uFFFD\uFFFD%sxxx")
                .hasSizeLessThan(100);
    }

    @Test
    void pointsAtAMemberWhateverItsName() {
        assertThat(post(SIMULATIONS, "{\"boardSize\": 6, \"a/b~\": 1, \"\\ud83d\\udc0d\": 1}")
                        .faults(400, "invalid-game"))
                .containsExactly("UNKNOWN_MEMBER /a~1b~0 1", "UNKNOWN_MEMBER /🐍 1");
    }

    @Test
    void aNameThatIsNotValidUnicodeIsMalformed() {
        assertThat(post(SIMULATIONS, "{\"boardSize\": 6,\n\"\\ud800x\": 1}").faults(400, "unreadable-body"))
                .containsExactly("MALFORMED_JSON 2");
    }
}
