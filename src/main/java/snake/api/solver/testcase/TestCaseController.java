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
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.solver.icpc.ProblemPackage;
import snake.solver.testcase.CaseFiles;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TextFile;
import snake.solver.testcase.ZipWriter;
import snake.web.capacity.Weight;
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
        return zip(
                "snake-test-cases.zip",
                query.weight(),
                () -> CaseFiles.of(query.cases().toList()));
    }

    @GetMapping("/api/v1/problem-package.zip")
    @Operation(summary = "Get the problem for your own judge", description = """
            The package is in the ICPC problem package format, which DOMjudge and Kattis read. The format allows only \
            letters and digits in its name, so give curl `-o snake.zip`.""")
    @ApiResponse(
            responseCode = "200",
            description =
                    "The statement, the limits, the standard cases, an input validator, and right and wrong solutions.",
            content = @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary")))
    ResponseEntity<WeightedBody> downloadProblemPackage() {
        return zip("snake.zip", Weight.MEDIUM, () -> ProblemPackage.of(StandardSuite.cases()));
    }

    /** The files are made only while the reply is written, by which time the request has been admitted. */
    private static ResponseEntity<WeightedBody> zip(String name, Weight weight, Supplier<List<TextFile>> files) {
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf(ZIP))
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"")
                .body(new WeightedBody(weight, out -> ZipWriter.write(out, files.get())));
    }
}
