package snake.web.openapi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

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
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Hint;
import snake.core.game.fault.Term;
import snake.core.game.fault.TraceTooLargeException;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.Problem;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import snake.web.reply.ServicePath;
import tools.jackson.databind.json.JsonMapper;

/** Adds the problems that every call can answer with. */
@Component
class ProblemResponses implements OpenApiCustomizer {

    @Override
    public void customise(OpenAPI api) {
        Components components = api.getComponents();
        ModelConverters.getInstance().readAll(Problem.class).forEach(components::addSchemas);
        describeInherited(requireNonNull(components.getSchemas().get("Problem")));

        describeCodes(requireNonNull(components.getSchemas().get("Fault")));

        Fault offBoard = Fault.of(FaultCode.OUT_OF_RANGE, "cell.offBoard", Term.ROW, 7, 1, 6);
        Fault manyFrames = Fault.of(HttpFaultCode.PICTURE_TOO_LARGE, "picture.tooManyFrames", 1_000, 1_001, 0, 999);
        Header retryAfter = new Header().description("Seconds to wait.").schema(new IntegerSchema());
        components
                .addResponses(
                        "BadRequest",
                        problem("""
                        `/problems/unreadable-body`: the body's structure is broken. `/problems/invalid-game`: it breaks \
                        a rule or a limit. `/problems/invalid-parameter`: a query parameter is wrong or unknown.""", new ProblemException(ProblemType.INVALID_GAME, offBoard.at("/apples/1/row", 4))))
                .addResponses(
                        "NotAcceptable",
                        problem(
                                "`about:blank`: `Accept` allows none of the types that this call answers in.",
                                ProblemException.of(
                                        HttpStatus.NOT_ACCEPTABLE,
                                        HttpFaultCode.NOT_ACCEPTABLE,
                                        "http.accept",
                                        APPLICATION_JSON_VALUE)))
                .addResponses(
                        "BodyTooLarge",
                        problem(
                                "`/problems/body-too-large`: the body is larger than 16 MiB.",
                                ProblemException.bodyTooLarge(
                                        DataSize.ofMegabytes(16).toBytes())))
                .addResponses(
                        "TraceTooLarge",
                        problem(
                                "`/problems/reply-too-large`: the game is fine, but its trace is too large. `maxTo` is the largest `to` that fits.",
                                new ProblemException(new TraceTooLargeException(
                                        5_000_000, 9_000_000, 0, 2_499_999L, /* withBodies= */ true))))
                .addResponses(
                        "PictureTooLarge",
                        problem(
                                "`/problems/reply-too-large`: the game is fine, but the picture is too large. The detail says what to ask.",
                                new ProblemException(ProblemType.REPLY_TOO_LARGE, manyFrames.inParameter("to"))))
                .addResponses(
                        "Busy",
                        problem(
                                        "`/problems/busy`: the request waited too long for its turn. The call is safe to repeat.",
                                        ProblemException.busy())
                                .addHeaderObject("Retry-After", retryAfter))
                .addResponses(
                        "OtherProblem",
                        problem(
                                "`about:blank`: such as 405 for another method, 408 for a slow body, or 415.",
                                ProblemException.of(
                                        HttpStatus.METHOD_NOT_ALLOWED,
                                        HttpFaultCode.METHOD_NOT_ALLOWED,
                                        "http.method",
                                        "DELETE")));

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

    /**
     * Describes the members that come from {@code ProblemDetail}. Clients only compare {@code type}, so it is a string.
     */
    private static void describeInherited(Schema<?> problem) {
        problem.addProperty(
                        "type",
                        new StringSchema().description("A stable name for the kind of error, or `about:blank`."))
                .addProperty("title", new StringSchema().description("The kind of error in English, stable too."))
                .addProperty("status", new IntegerSchema().description("The HTTP status."))
                .addProperty("detail", new StringSchema().description("The first fault and its location."));
    }

    /**
     * Lists the codes in prose and not as an enum, so that a generated client still reads a code that is added later.
     */
    private static void describeCodes(Schema<?> fault) {
        appendMeanings(fault, "code", Stream.concat(Stream.of(FaultCode.values()), Stream.of(HttpFaultCode.values())));
        appendMeanings(fault, "hint", Stream.of(Hint.values()));
    }

    private static void appendMeanings(Schema<?> fault, String member, Stream<? extends Enum<?>> names) {
        ResourceBundle meanings = ResourceBundle.getBundle("openapi/codes");
        Schema<?> property = requireNonNull(fault.getProperties().get(member));
        property.description(names.map(name -> "- `" + name + "`: " + meanings.getString(name.name()))
                .collect(joining("\n", property.getDescription() + "\n\n", "")));
    }

    private static ApiResponse problem(String description, ProblemException example) {
        var body = new io.swagger.v3.oas.models.media.MediaType()
                .schema(new Schema<>().$ref("Problem"))
                .example(JsonMapper.shared()
                        .convertValue(new Problem(example, Locale.ENGLISH, ServicePath.ROOT), Map.class));
        return new ApiResponse()
                .description(description)
                .content(new Content().addMediaType("application/problem+json", body));
    }
}
