package snake.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snake.Samples;
import snake.format.json.AttemptsReader;
import snake.format.support.Source;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.GameDraft;
import snake.game.Strictness;
import tools.jackson.core.exc.JacksonIOException;

/** The JSON readers, without HTTP around them. */
class JsonReadersTest {

    @Test
    void readsAGameWhateverTheOrderOfItsMembers() {
        String reordered = """
                {"turns": [{"direction": "d", "time": 3.0}, {"time": "15", "direction": "L"}, {"time": 17, "direction": "R"}],
                 "start": null, "apples": [{"col": 4, "row": 3}, {"row": 2, "col": 5}, {"row": 5, "col": 3}], "boardSize": 6}""";

        assertThat(GameFormat.JSON
                        .readGame(source(reordered), Strictness.STRICT)
                        .toGame())
                .isEqualTo(Samples.FIRST);
    }

    @Test
    void locatesTheReadersFaultsAndTheRulesTogether() {
        String game = """
                {"boardSize": 6,
                 "apples": [{"row": 7,
                             "col": 1.5}],
                 "turns": [{"time": 3}]}""";

        assertThat(GameFormat.JSON.readGame(source(game), Strictness.LENIENT).faults())
                .map(JsonReadersTest::place)
                .containsExactly(
                        "OUT_OF_RANGE /apples/0/row 2",
                        "NOT_AN_INTEGER /apples/0/col 3",
                        "MISSING /turns/0/direction 4");
    }

    @Test
    void aBrokenBatchFailsBeforeItGivesAnyGame() {
        Source broken = source("{\"games\": [{\"boardSize\": 6},\n{\"boardSize\": }]}");

        assertThatThrownBy(() -> GameFormat.JSON.readBatch(broken, Strictness.LENIENT, 10))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(e.faults()).map(JsonReadersTest::place).containsExactly("MALFORMED_JSON  2"));
    }

    @Test
    void aFailureOfTheBatchsConsumerIsNotTakenForBadInput() {
        Stream<GameDraft> games =
                GameFormat.JSON.readBatch(source(Samples.batch(2, Samples.JSON)), Strictness.LENIENT, 10);
        JacksonIOException failedWrite = JacksonIOException.construct(new IOException("The client left"));

        assertThatThrownBy(() -> games.forEach(game -> {
                    throw failedWrite;
                }))
                .isSameAs(failedWrite);
    }

    @Test
    void anAttemptsFaultIsLocatedWithinItsInput() {
        Source attempts = source("{\"attempts\": [{\"input\": \"6\\n1\\n9 9\\n1\\n3 D\", \"answer\": null}]}");

        assertThatThrownBy(() -> AttemptsReader.read(attempts, 10, (input, game, answer) -> game))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(e.faults())
                                .map(JsonReadersTest::place)
                                .containsOnly("OUT_OF_RANGE /attempts/0/input 3"));
    }

    private static Source source(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static String place(Fault fault) {
        return fault.code() + " " + fault.pointer() + " " + fault.line();
    }
}
