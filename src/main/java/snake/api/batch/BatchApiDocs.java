package snake.api.batch;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_NDJSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;
import static snake.api.simulation.SimulationApiDocs.SAMPLE_JSON;
import static snake.api.simulation.SimulationApiDocs.SAMPLE_REPLY;
import static snake.api.simulation.SimulationApiDocs.SAMPLE_TEXT;

import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Holds the longer OpenAPI annotations of {@link BatchController}. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@RequestBody(
        required = true,
        description = "The games, each as `/api/v1/simulations` takes it.",
        content = {
            @Content(
                    mediaType = APPLICATION_JSON_VALUE,
                    schema = @Schema(implementation = BatchRequest.class),
                    examples =
                            @ExampleObject(
                                    name = "sample",
                                    summary = BatchApiDocs.SUMMARY,
                                    value = "{\"games\": [{\"boardSize\": 1}, " + SAMPLE_JSON + "]}")),
            @Content(
                    mediaType = TEXT_PLAIN_VALUE,
                    schema =
                            @Schema(
                                    type = "string",
                                    description =
                                            "Games in the contest's text, one after another, each perhaps under a title line."),
                    examples =
                            @ExampleObject(
                                    name = "sample",
                                    summary = BatchApiDocs.SUMMARY,
                                    value = "# Two games\n\n# first\n1\n0\n0\n\n# second\n" + SAMPLE_TEXT))
        })
@ApiResponse(
        responseCode = "200",
        description = """
        An entry for each game, in order. If `Accept` prefers `text/plain`: a line for each with its end time, or \
        `error:` and why. If it prefers `application/x-ndjson`: an entry on each line. For example: \
        `curl -d '6 0 0  7 0 0' -H 'Accept: text/plain' localhost:8080/api/v1/simulations/batch`""",
        content = {
            @Content(
                    mediaType = APPLICATION_JSON_VALUE,
                    schema = @Schema(implementation = BatchResponse.class),
                    examples =
                            @ExampleObject(
                                    name = "sample",
                                    summary = BatchApiDocs.SUMMARY,
                                    value = "{\"results\": [" + BatchApiDocs.ERROR + "," + BatchApiDocs.RESULT + "]}")),
            @Content(
                    mediaType = TEXT_PLAIN_VALUE,
                    schema = @Schema(type = "string"),
                    examples =
                            @ExampleObject(
                                    name = "sample",
                                    summary = BatchApiDocs.SUMMARY,
                                    value = "error: " + BatchApiDocs.DETAIL + "\n9\n")),
            @Content(
                    mediaType = APPLICATION_NDJSON_VALUE,
                    schema = @Schema(type = "string"),
                    examples =
                            @ExampleObject(
                                    name = "sample",
                                    summary = BatchApiDocs.SUMMARY,
                                    value = BatchApiDocs.ERROR + "\n" + BatchApiDocs.RESULT + "\n"))
        })
@ApiResponse(responseCode = "406", ref = "NotAcceptable")
@interface BatchApiDocs {

    String SUMMARY = "An invalid game, and one that ends at second 9";

    /** The board size stands on line 4 of the text example, and also of the JSON example as Swagger UI lays it out. */
    String DETAIL = "Game 1, line 4: board size 1 is below the minimum of 2.";

    String RESULT = "{\"result\":" + SAMPLE_REPLY + "}";
    String ERROR = """
            {"error":{"type":"/problems/invalid-game","title":"Invalid game","status":400,"detail":\"""" + DETAIL + """
            ","errors":[{"code":"OUT_OF_RANGE","pointer":"/games/0/boardSize","line":4,\
            "detail":"board size 1 is below the minimum of 2"}]}}""";
}
