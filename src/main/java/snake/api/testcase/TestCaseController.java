package snake.api.testcase;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RestController;
import snake.testcase.RandomCases;
import snake.testcase.StandardSuite;
import snake.testcase.TestCase;
import snake.web.capacity.Admission;
import snake.web.config.LanguageResolver;
import snake.web.reply.StreamedBody;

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
                    expects JSON here.""")
            Format format) {}

    @GetMapping("/api/v1/test-cases")
    @Operation(summary = "Get inputs with their answers", description = """
            The standard suite comes smallest first, and every case is within the contest's limits. Run a solution on \
            each and send what it printed to `/api/v1/diagnoses`.""")
    @ApiResponse(
            responseCode = "200",
            description = "The cases.",
            content = @Content(schema = @Schema(implementation = TestCasesResponse.class)))
    ResponseEntity<?> listTestCases(
            @ParameterObject TestCaseQuery query,
            @ParameterObject FormatQuery reply,
            Locale language,
            @RequestAttribute Admission admission) {
        if (reply.format() == Format.ZIP) {
            return downloadTestCases(query, admission);
        }
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .headers(LanguageResolver.headersFor(language))
                .body(TestCasesResponse.of(cases(query, admission), language));
    }

    @GetMapping("/api/v1/test-cases.zip")
    @Operation(summary = "Get inputs with their answers as files")
    @ApiResponse(
            responseCode = "200",
            description = "Files named `0001-name.in` and `0001-name.out`.",
            content = @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary")))
    ResponseEntity<StreamedBody> downloadTestCases(
            @ParameterObject TestCaseQuery query, @RequestAttribute Admission admission) {
        List<TestCase> cases = cases(query, admission);
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf(ZIP))
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"snake-test-cases.zip\"")
                .body(out -> TestCasesZip.write(out, cases));
    }

    private static List<TestCase> cases(TestCaseQuery query, Admission admission) {
        if (query.random() > 0) {
            admission.acquire();
        }
        List<TestCase> cases = new ArrayList<>(query.standard() ? StandardSuite.cases() : List.of());
        cases.addAll(RandomCases.generate(query.random(), query.seed()));
        return cases;
    }
}
