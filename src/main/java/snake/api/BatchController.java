package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.api.http.Language;
import snake.api.problem.ProblemWriter;
import snake.api.problem.Refusal;
import snake.api.traffic.Replies;
import snake.api.traffic.Reply;
import snake.api.traffic.Settings;
import snake.engine.PlayedGame;
import snake.format.SimulationJson;
import snake.format.SimulationText;
import snake.game.BadInputException;
import snake.game.GameDraft;
import tools.jackson.core.JsonGenerator;

/** Plays many games in one call. */
@RestController
class BatchController {
    static final List<String> PARAMETERS = List.of("strict", "inputFormat");

    private final SimulationService service;
    private final Replies replies;
    private final int maxBatchSize;

    BatchController(SimulationService service, Replies replies, Settings settings) {
        this.service = service;
        this.replies = replies;
        this.maxBatchSize = settings.maxBatchSize();
    }

    @PostMapping("/api/v1/simulations/batch")
    void simulateBatch(HttpServletRequest request, HttpServletResponse response) {
        Query query = new Query(request, PARAMETERS);
        GameInput input = GameInput.of(request, query);
        query.throwIfFaulty();
        Stream<GameDraft> games = input.readBatch(maxBatchSize);

        ProblemWriter problems = new ProblemWriter(Language.negotiate(request, response));
        replies.send(MediaTypes.wantsText(request) ? text(games, problems) : json(games, problems), request, response);
    }

    private Reply text(Stream<GameDraft> games, ProblemWriter problems) {
        return Reply.of(
                MediaTypes.TEXT,
                out -> playAll(
                        games,
                        played -> SimulationText.writeEndTime(played, out),
                        refusal -> SimulationText.writeLine("error: " + problems.summary(refusal), out)));
    }

    private Reply json(Stream<GameDraft> games, ProblemWriter problems) {
        return Reply.json(json -> {
            json.writeStartObject();
            json.writeArrayPropertyStart("results");
            playAll(games, played -> writeResult(json, played), refusal -> writeError(json, problems, refusal));
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    private void playAll(Stream<GameDraft> games, Consumer<PlayedGame> onResult, Consumer<Refusal> onError) {
        games.forEach(draft -> {
            try {
                onResult.accept(service.play(draft.toGame()));
            } catch (BadInputException invalid) {
                onError.accept(Refusal.of(invalid));
            }
        });
    }

    private static void writeResult(JsonGenerator json, PlayedGame played) {
        json.writeStartObject();
        json.writeObjectPropertyStart("result");
        new SimulationJson(json).writeOutcome(played.outcome());
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void writeError(JsonGenerator json, ProblemWriter problems, Refusal refusal) {
        json.writeStartObject();
        json.writeName("error");
        problems.write(json, refusal);
        json.writeEndObject();
    }
}
