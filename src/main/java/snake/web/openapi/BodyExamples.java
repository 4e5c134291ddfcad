package snake.web.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import snake.api.diagnosis.DiagnosisRequest;
import snake.api.simulation.BatchRequest;
import snake.api.simulation.SimulationRequest;
import snake.engine.Engine;
import snake.format.GameFormat;
import snake.format.text.ContestText;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Strictness;
import tools.jackson.databind.json.JsonMapper;

/** Adds the text forms of bodies, and examples. Each example is made from one game, so it exists as JSON and as text. */
@Component
class BodyExamples implements OperationCustomizer {

    /**
     * Holds the types of a 200 other than JSON. Listed as its content, they would make a generated client's result "JSON
     * or string", and no member could be read from it. The service's Swagger UI offers them all the same.
     */
    private static final String OTHER_CONTENT = "x-other-content";

    private static final String JSON = "application/json";
    private static final String TEXT = "text/plain";

    private static final Game SAMPLE = game("6  3  3 4  2 5  5 3  3  3 D  15 L  17 D");
    private static final Game TAIL = game("2  3  1 2  2 2  2 1  3  1 D  2 D  3 D");

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        List<Class<?>> takes = List.of(handler.getMethod().getParameterTypes());
        if (takes.contains(SimulationRequest.class)) {
            describeGame(operation.getRequestBody());
        } else if (takes.contains(BatchRequest.class)) {
            describeBatch(operation.getRequestBody());
        } else if (takes.contains(DiagnosisRequest.class)) {
            describeAttempts(operation.getRequestBody());
        }
        describeOtherReplies(operation);
        return operation;
    }

    private static void describeGame(RequestBody body) {
        addText(body.description("One game."), """
                The contest's text: the board size; the number of apples, then `row col` for each; the number of turns, \
                then `time direction` for each. It is read as people save it: with any line ends, blank lines, tabs, \
                commas, lower case, titles and notes.""");
        addExample(body, "sample", "Into the wall at second 9", json(SAMPLE), ContestText.of(SAMPLE));
        addExample(body, "tail", "Into its own tail at second 4", json(TAIL), ContestText.of(TAIL));
    }

    private static void describeBatch(RequestBody body) {
        addText(
                body.description("The games."),
                "Games in the contest's text, one after another, each perhaps under a title line.");
        String text = "# first\n" + ContestText.of(SAMPLE) + "\n# second\n" + ContestText.of(TAIL);
        addExample(
                body,
                "two",
                "Games that end at seconds 9 and 4",
                Map.of("games", List.of(json(SAMPLE), json(TAIL))),
                text);
    }

    private static void describeAttempts(RequestBody body) {
        List<Object> attempts = List.of(attempt(TAIL, 5), attempt(SAMPLE, 9));
        body.description("What the solution printed.")
                .getContent()
                .values()
                .forEach(json -> json.example(Map.of("attempts", attempts)));
    }

    private static void describeOtherReplies(Operation operation) {
        ApiResponse ok = requireNonNull(operation.getResponses().get("200"));
        switch (operation.getOperationId()) {
            case "simulate" -> {
                addTextReply(
                        ok,
                        "the end time alone or, with `trace=true`, a line for each second, `time row col heading length event`",
                        "9\n");
                Object example =
                        JsonMapper.shared().convertValue(Engine.play(SAMPLE).outcome(), Map.class);
                ok.getContent().values().forEach(json -> json.example(example));
            }
            case "simulateBatch" ->
                addTextReply(ok, "a line for each with its end time, or `error:` and why", "9\n4\n");
            case "listTestCases" ->
                ok.addExtension(OTHER_CONTENT, Map.of("application/zip", new MediaType().schema(new BinarySchema())));
            default -> {}
        }
    }

    private static void addTextReply(ApiResponse ok, String description, String example) {
        ok.description(ok.getDescription() + " If `Accept` prefers `text/plain`: " + description + ".");
        ok.addExtension(
                OTHER_CONTENT,
                Map.of(TEXT, new MediaType().schema(new StringSchema()).example(example)));
    }

    private static void addText(RequestBody body, String description) {
        body.getContent().addMediaType(TEXT, new MediaType().schema(new StringSchema().description(description)));
    }

    private static void addExample(RequestBody body, String name, String summary, Object json, String text) {
        body.getContent()
                .forEach((type, content) -> content.addExamples(
                        name, new Example().summary(summary).value(type.equals(JSON) ? json : text)));
    }

    private static Game game(String text) {
        return GameFormat.TEXT_3190
                .readGame(() -> new ByteArrayInputStream(text.getBytes(UTF_8)), Strictness.STRICT)
                .toGame();
    }

    /** Without the members that have their defaults. */
    private static Map<?, ?> json(Game game) {
        Map<?, ?> json = JsonMapper.shared()
                .convertValue(new SimulationRequest(GameDraft.of(game, Strictness.STRICT)), Map.class);
        json.keySet().removeAll(Set.of("start", "growth"));
        return json;
    }

    private static Map<String, Object> attempt(Game game, long answer) {
        return new TreeMap<>(Map.of("input", ContestText.of(game), "answer", answer));
    }
}
