package snake.web.openapi;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Term;
import snake.web.problem.Problem;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import tools.jackson.databind.json.JsonMapper;

/** Adds the problems that every call can answer with. */
@Component
class ProblemResponses implements OpenApiCustomizer {

    @Override
    public void customise(OpenAPI api) {
        Components components = api.getComponents();
        ModelConverters.getInstance().readAll(Problem.class).forEach(components::addSchemas);
        describeInherited(requireNonNull(components.getSchemas().get("Problem")));

        ApiResponse badRequest = problem("""
                `/problems/unreadable-body`: the body's structure is broken. `/problems/invalid-game`: it breaks a rule \
                or a limit. `/problems/invalid-parameter`: a query parameter is wrong or unknown.""");
        Fault offBoard = Fault.of(FaultCode.OUT_OF_RANGE, "cell.offBoard", Term.ROW, 7, 1, 6)
                .at("/apples/1/row", 4);
        Problem example = new Problem(new ProblemException(ProblemType.INVALID_GAME, offBoard), Locale.ENGLISH);
        badRequest
                .getContent()
                .values()
                .forEach(content -> content.example(JsonMapper.shared().convertValue(example, Map.class)));
        Header retryAfter = new Header().description("Seconds to wait.").schema(new IntegerSchema());
        components
                .addResponses("BadRequest", badRequest)
                .addResponses("BodyTooLarge", problem("`/problems/body-too-large`: the body is larger than 16 MiB."))
                .addResponses(
                        "ReplyTooLarge",
                        problem(
                                "`/problems/reply-too-large`: the game is fine, but too much was asked. The detail says what to ask."))
                .addResponses(
                        "Busy",
                        problem(
                                        "`/problems/busy`: the service is at capacity for heavy requests. The call is safe to repeat.")
                                .addHeaderObject("Retry-After", retryAfter))
                .addResponses(
                        "OtherProblem",
                        problem(
                                "`about:blank`: such as 406 for an `Accept` that cannot be met, 408 for a slow body, or 415."));

        api.getPaths().values().forEach(path -> path.readOperations().forEach(ProblemResponses::addTo));
    }

    private static void addTo(Operation operation) {
        Map<String, ApiResponse> responses = new TreeMap<>(operation.getResponses());
        responses.put("400", new ApiResponse().$ref("BadRequest"));
        if (operation.getRequestBody() != null) {
            responses.put("413", new ApiResponse().$ref("BodyTooLarge"));
        }
        responses.put("503", new ApiResponse().$ref("Busy"));
        responses.put("default", new ApiResponse().$ref("OtherProblem"));
        operation.getResponses().clear();
        operation.getResponses().putAll(responses);
    }

    /** These come from Spring's {@code ProblemDetail}. {@code type} is no URI to a client, which only compares it. */
    private static void describeInherited(Schema<?> problem) {
        problem.addProperty(
                        "type",
                        new StringSchema().description("A stable name for the kind of error, or `about:blank`."))
                .addProperty("title", new StringSchema().description("The kind of error in English, stable too."))
                .addProperty("status", new IntegerSchema().description("The HTTP status."))
                .addProperty("detail", new StringSchema().description("The first fault and its place."));
    }

    private static ApiResponse problem(String description) {
        var body = new io.swagger.v3.oas.models.media.MediaType().schema(new Schema<>().$ref("Problem"));
        return new ApiResponse()
                .description(description)
                .content(new Content().addMediaType("application/problem+json", body));
    }
}
