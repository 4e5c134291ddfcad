package snake.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;
import snake.core.engine.Engine;
import snake.core.engine.Shape;
import snake.core.game.Game;
import tools.jackson.databind.JsonNode;

class SimulationTest extends ServiceTest {
    @Test
    void saysWhenAndHowTheGameEnds() {
        assertThat(post(SIMULATIONS, Samples.JSON, AS_JSON).json()).isEqualTo(Answer.parse("""
                {"endTime": 9, "cause": "WALL", "collision": {"row": 7, "col": 4}, "length": 2, "applesEaten": 1}"""));
    }

    @ParameterizedTest
    @CsvSource({
        "6 3 3 4 2 5 5 3 3 3 D 15 L 17 D, 9",
        "10 4 1 2 1 3 1 4 1 5 4 8 D 10 D 11 D 13 L, 21",
        "10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L, 13"
    })
    void printsWhatTheContestExpects(String sample, String answer) {
        assertThat(post(SIMULATIONS + "?strict=true", sample, WANTING_TEXT).text())
                .isEqualTo(answer + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/plain", "application/octet-stream", "application/x-www-form-urlencoded; charset=x"})
    void letsTheBodyDecideWhereItsTypeSaysNothing(String type) {
        for (String body : new String[] {"6 0 1 3 D", Samples.JSON, "\uFEFF\r\n " + Samples.JSON}) {
            Answer answer = post(SIMULATIONS + "?trace=true", body, "Content-Type", type);

            assertThat(answer.endTime()).isEqualTo(9);
            assertThat(answer.json().get("trace")).hasSize(10);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */*                                 | application/json
            application/json, text/plain, */*   | application/json
            text/plain, application/json        | application/json
            text/html, *; q=.2, */*; q=.2       | application/json
            text/plain;q=0.5, application/json  | application/json
            text/plain, */*                     | text/plain
            text/*                              | text/plain
            application/json;q=0, */*           | text/plain
            """)
    void answersInTextOnlyIfThatIsPreferred(String accept, String type) {
        assertThat(post(SIMULATIONS, Samples.TEXT, "Accept", accept).type()).isEqualTo(type);
    }

    @Test
    void includesTheGameAsReadAndItsMeals() {
        JsonNode reply =
                post(SIMULATIONS + "?include=game,meals", "6 1 3 4 1 3 d").json();

        assertThat(reply.get("game")).isEqualTo(Answer.parse("""
                {"boardSize": 6, "apples": [{"row": 3, "col": 4}], "turns": [{"time": 3, "direction": "RIGHT"}],
                 "start": {"row": 1, "col": 1}, "growth": "APPLES"}"""));
        assertThat(reply.get("meals")).hasToString("[5]");
        assertThat(reply.get("eatenApples")).hasToString("[{\"row\":3,\"col\":4}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"include=game&include=MEALS", "include=game,meals,&include=game"})
    void aListMayBeRepeated(String query) {
        assertThat(post(SIMULATIONS + "?" + query, Samples.TEXT).json().propertyNames())
                .contains("game", "meals");
    }

    @Test
    void playsProblem10875OnTheBoardThatItMeans() {
        JsonNode reply = post(SIMULATIONS + "?inputFormat=10875&include=game", "2\n3\n1 L\n1 L\n1 l\n")
                .json();

        assertThat(reply).isEqualTo(Answer.parse("""
                {"endTime": 4, "cause": "BODY", "collision": {"row": 3, "col": 3}, "length": 4, "applesEaten": 0,
                 "game": {"boardSize": 5, "apples": [], "start": {"row": 3, "col": 3}, "growth": "ALWAYS",
                          "turns": [{"time": 1, "direction": "LEFT"}, {"time": 2, "direction": "LEFT"},
                                    {"time": 3, "direction": "LEFT"}]}}"""));
    }

    @Test
    void theBodyIsReadAsTheQueryWasBound() {
        assertThat(post(SIMULATIONS + "?strict=yes", "101 0 1 3 D").faults(400, "invalid-game"))
                .containsExactly("OUT_OF_RANGE /boardSize 1");
        assertThat(post(SIMULATIONS + "?inputFormat=TEXT_10875", "3 0").endTime())
                .isEqualTo(4);
    }

    @Test
    void playsTheLargestGame() {
        Game game = Shape.SPIRAL.game(100_000, Shape.GIANT);

        assertThat(post(SIMULATIONS, Samples.json(game), AS_JSON).endTime())
                .isEqualTo(Engine.play(game).endTime());
    }

    @Test
    void countsGamesByCauseAndRefusalsByReason() {
        String games = "snake_games_total{cause=\"WALL\"}";
        String refusals = "snake_refusals_total{reason=\"invalid-game\"}";
        double gamesBefore = metric(games);
        double refusalsBefore = metric(refusals);

        post(SIMULATIONS, Samples.TEXT);
        post(SIMULATIONS, "1 0 0");

        assertThat(metric(games)).isEqualTo(gamesBefore + 1);
        assertThat(metric(refusals)).isEqualTo(refusalsBefore + 1);
    }

    @Test
    void countsTheTimeOfCallsInBuckets() {
        post(SIMULATIONS, Samples.TEXT);

        await().untilAsserted(() -> assertThat(prometheus().lines())
                .filteredOn(line -> line.startsWith("http_server_requests_seconds_bucket{"))
                .filteredOn(line -> line.contains("status=\"200\",uri=\"" + SIMULATIONS + "\""))
                .extracting(line -> line.replaceFirst(".*le=\"([^\"]+)\".*", "$1"))
                .containsSubsequence("0.001", "0.005", "0.025", "0.1", "0.5", "2.5", "10.0", "30.0", "+Inf"));
    }
}
