package snake.api.simulation;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_NDJSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import snake.core.game.SimulationRequest;

/**
 * Holds the longer OpenAPI annotations of {@link SimulationController}. A test sends each example body, and compares
 * the reply with the example of the same name.
 */
public final class SimulationApiDocs {

    public static final String SAMPLE_JSON = """
            {"boardSize": 6,
             "apples": [{"row": 3, "col": 4}, {"row": 2, "col": 5}, {"row": 5, "col": 3}],
             "turns": [{"time": 3, "direction": "RIGHT"}, {"time": 15, "direction": "LEFT"}, {"time": 17, "direction": "RIGHT"}]}""";
    public static final String SAMPLE_TEXT = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
    public static final String SAMPLE_REPLY = """
            {"endTime":9,"cause":"WALL","collision":{"row":7,"col":4},"length":2,"applesEaten":1}""";

    private static final String SAMPLE = "Into the wall at second 9";
    private static final String TAIL = "Into its own tail at second 4";
    private static final String TRACE = "With ?trace=true&from=5&to=5";
    private static final String STEP = """
            {"time":5,"event":"EAT","head":{"row":3,"col":4},"heading":"SOUTH","length":2,\
            "body":[{"row":3,"col":4},{"row":2,"col":4}]}""";

    private SimulationApiDocs() {}

    @Target(ElementType.METHOD)
    @Retention(RetentionPolicy.RUNTIME)
    @RequestBody(
            required = true,
            description = """
            One game. In JSON, an unknown or repeated member, a fraction and a null element are errors; `6.0` and \
            `"6"` are read as 6, and a null optional member counts as absent. The snake begins on `start`, or on (1,1) \
            if that is absent. A direction may also be `L` for left, and `R` or `D` for right, in any letter case.""",
            content = {
                @Content(
                        mediaType = APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = SimulationRequest.class),
                        examples = {
                            @ExampleObject(name = "sample", summary = SAMPLE, value = SAMPLE_JSON),
                            @ExampleObject(name = "tail", summary = TAIL, value = """
                                    {"boardSize": 2,
                                     "apples": [{"row": 1, "col": 2}, {"row": 2, "col": 2}, {"row": 2, "col": 1}],
                                     "turns": [{"time": 1, "direction": "RIGHT"}, {"time": 2, "direction": "RIGHT"},
                                               {"time": 3, "direction": "RIGHT"}]}"""),
                            @ExampleObject(
                                    name = "problem10875",
                                    summary = "Problem 10875, where the snake always grows",
                                    value = """
                                    {"boardSize": 7, "start": {"row": 4, "col": 4}, "growth": "ALWAYS",
                                     "turns": [{"time": 2, "direction": "LEFT"}, {"time": 4, "direction": "LEFT"},
                                               {"time": 5, "direction": "LEFT"}, {"time": 10, "direction": "RIGHT"}]}""")
                        }),
                @Content(
                        mediaType = TEXT_PLAIN_VALUE,
                        schema = @Schema(type = "string", description = """
                                The contest's text: the board size; the number of apples, then `row col` for each; the \
                                number of turns, then `time direction` for each. It is read as people save it: with any \
                                line ends, blank lines, tabs, commas, lower case, titles and notes."""),
                        examples = {
                            @ExampleObject(name = "sample", summary = SAMPLE, value = SAMPLE_TEXT),
                            @ExampleObject(
                                    name = "tail",
                                    summary = TAIL,
                                    value = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"),
                            @ExampleObject(
                                    name = "problem10875",
                                    summary = "Problem 10875: send it with ?inputFormat=10875",
                                    value = "3\n4\n2 L\n2 L\n1 L\n5 R\n")
                        })
            })
    public @interface GameBody {}

    @Target(ElementType.METHOD)
    @Retention(RetentionPolicy.RUNTIME)
    @ApiResponse(
            responseCode = "200",
            description = """
            How the game ended. If `Accept` prefers `text/plain`: the end time alone or, with `trace=true`, a line for \
            each second, `time row col heading length event`. If it prefers `application/x-ndjson`: this result \
            without its trace, and then a step on each line. For example: \
            `curl -d '6 0 1 3 D' -H 'Accept: application/x-ndjson' 'localhost:8080/api/v1/simulations?trace=true'`""",
            content = {
                @Content(
                        mediaType = APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = SimulationResponse.class),
                        examples = {
                            @ExampleObject(name = "sample", summary = SAMPLE, value = SAMPLE_REPLY),
                            @ExampleObject(name = "trace", summary = TRACE, value = """
                                    {"endTime":9,"cause":"WALL","collision":{"row":7,"col":4},"length":2,"applesEaten":1,
                                     "trace":[""" + STEP + "]}"),
                            @ExampleObject(name = "problem10875", summary = "Problem 10875", value = """
                                    {"endTime":7,"cause":"BODY","collision":{"row":4,"col":5},"length":7,"applesEaten":0}""")
                        }),
                @Content(
                        mediaType = TEXT_PLAIN_VALUE,
                        schema = @Schema(type = "string"),
                        examples = {
                            @ExampleObject(name = "sample", summary = SAMPLE, value = "9\n"),
                            @ExampleObject(name = "trace", summary = TRACE, value = "5 3 4 SOUTH 2 EAT\n")
                        }),
                @Content(
                        mediaType = APPLICATION_NDJSON_VALUE,
                        schema = @Schema(type = "string"),
                        examples =
                                @ExampleObject(
                                        name = "trace",
                                        summary = TRACE,
                                        value = SAMPLE_REPLY + "\n" + STEP + "\n"))
            })
    @ApiResponse(responseCode = "406", ref = "NotAcceptable")
    @ApiResponse(responseCode = "422", ref = "TraceTooLarge")
    @interface Responses {}
}
