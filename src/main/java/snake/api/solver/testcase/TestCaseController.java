package snake.api.solver.testcase;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.web.capacity.WeightedBody;
import snake.web.reply.LanguageResolver;

/** Hands out contest inputs with their answers. */
@RestController
@Tag(name = "Solutions")
class TestCaseController {

    private static final String ZIP = "application/zip";

    enum Format {
        @JsonProperty("json")
        JSON,
        @JsonProperty("zip")
        ZIP
    }

    record FormatQuery(
            @Schema(defaultValue = "json", description = """
                    `zip` gives what `/api/v1/test-cases.zip` does. A generated client must call that instead, as it \
                    expects JSON here.""") @Nullable
            Format format) {}

    @GetMapping("/api/v1/test-cases")
    @Operation(summary = "Get inputs with their answers", description = """
            The standard suite comes smallest first, and every case is within the contest's limits. Run a solution on \
            each and send what it printed to `/api/v1/diagnoses`.""")
    @ApiResponse(
            responseCode = "200",
            description = "The cases, whatever `Accept` says.",
            content = {
                @Content(
                        mediaType = APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = TestCasesResponse.class),
                        examples = {
                            @ExampleObject(name = "start", summary = "The first of the standard cases", value = """
                                {"cases":[{"name":"smallest-board",
                                "purpose":"The smallest board: the second move hits the wall.",
                                "input":"2\\n0\\n1\\n5 L\\n","endTime":2}]}"""),
                            @ExampleObject(
                                    name = "sample",
                                    summary = "With ?standard=false&random=1&seed=1",
                                    value = """
                                {"cases":[{"name":"random-1",
                                "purpose":"A generated game in which the snake dodges walls and itself for a while.",
                                "input":"9\\n0\\n5\\n2 D\\n3 L\\n9 D\\n16 D\\n27 D\\n","endTime":25}]}""")
                        }),
                @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary"))
            })
    ResponseEntity<?> listTestCases(
            @Valid @ParameterObject TestCaseQuery query, @Valid @ParameterObject FormatQuery reply, Locale language) {
        if (reply.format() == Format.ZIP) {
            return downloadTestCases(query);
        }
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .headers(LanguageResolver.headersFor(language))
                .body(TestCasesResponse.of(query.cases(), query.weight(), language));
    }

    @GetMapping("/api/v1/test-cases.zip")
    @Operation(
            summary = "Get inputs with their answers as files",
            description = "The reply is binary: give curl `-o cases.zip`.")
    @ApiResponse(
            responseCode = "200",
            description = "Files named `0001-name.in` and `0001-name.out`.",
            content = @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary")))
    ResponseEntity<WeightedBody> downloadTestCases(@Valid @ParameterObject TestCaseQuery query) {
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf(ZIP))
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"snake-test-cases.zip\"")
                .body(new WeightedBody(
                        query.weight(),
                        out -> TestCasesZip.write(out, query.cases().toList())));
    }
}
