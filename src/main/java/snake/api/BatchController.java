package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.function.Consumer;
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
import tools.jackson.core.JsonGenerator;

/**
 * Plays many games in one call.
 *
 * <p>The body is read twice. The first reading keeps nothing, and finds what fails the whole call while a 400 can still
 * be sent. The second plays each game and writes its result at once, so memory holds one game, not ten thousand.
 */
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
        input.format().readBatch(input.body(), input.limits(), maxBatchSize, unused -> {});

        ProblemWriter problems = new ProblemWriter(Language.negotiate(request, response));
        replies.send(MediaTypes.wantsText(request) ? text(input, problems) : json(input, problems), request, response);
    }

    private Reply text(GameInput input, ProblemWriter problems) {
        return Reply.of(
                MediaTypes.TEXT,
                out -> playAll(
                        input,
                        played -> SimulationText.writeEndTime(played, out),
                        refusal -> SimulationText.writeLine("error: " + problems.summary(refusal), out)));
    }

    private Reply json(GameInput input, ProblemWriter problems) {
        return Reply.json(json -> {
            json.writeStartObject();
            json.writeArrayPropertyStart("results");
            playAll(input, played -> writeResult(json, played), refusal -> writeError(json, problems, refusal));
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    private void playAll(GameInput input, Consumer<PlayedGame> onResult, Consumer<Refusal> onError) {
        input.format().readBatch(input.body(), input.limits(), maxBatchSize, draft -> {
            try {
                onResult.accept(service.play(draft.validate(input.limits())));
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
