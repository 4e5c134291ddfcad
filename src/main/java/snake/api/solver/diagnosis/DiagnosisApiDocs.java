package snake.api.solver.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.examples.Example;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.report.DiagnosisReport;
import tools.jackson.databind.json.JsonMapper;

/** Holds the longer OpenAPI annotations of {@link DiagnosisController}. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@RequestBody(
        required = true,
        description = "What the solution printed.",
        content =
                @Content(
                        mediaType = APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = DiagnosisRequest.class),
                        examples =
                                @ExampleObject(
                                        name = "sample",
                                        summary = DiagnosisApiDocs.SUMMARY,
                                        value = DiagnosisApiDocs.ATTEMPTS)))
@ApiResponse(
        responseCode = "200",
        description = "The diagnosis.",
        content =
                @Content(
                        mediaType = APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = DiagnosisReport.class),
                        examples = @ExampleObject(name = "sample", ref = "#/components/examples/Diagnosis")))
@ApiResponse(responseCode = "406", ref = "NotAcceptable")
@interface DiagnosisApiDocs {

    String SUMMARY = "One wrong answer and one right one";
    String ATTEMPTS = """
            {"attempts": [{"input": "2\\n3\\n1 2\\n2 2\\n2 1\\n3\\n1 D\\n2 D\\n3 D\\n", "answer": 5},
                          {"input": "6\\n3\\n3 4\\n2 5\\n5 3\\n3\\n3 D\\n15 L\\n17 D\\n", "answer": 9}]}""";

    /** Computes the example reply, which is too long to write out by hand. */
    @Component
    class ReplyExample implements OpenApiCustomizer {

        @Override
        public void customise(OpenAPI api) {
            List<Attempt> attempts = DiagnosisRequestConverter.BINDER
                    .bind(ATTEMPTS.getBytes(UTF_8))
                    .toAttempts();
            DiagnosisReport reply = DiagnosisReport.of(Diagnoser.diagnose(attempts), Locale.ENGLISH);
            api.getComponents()
                    .addExamples(
                            "Diagnosis",
                            new Example()
                                    .summary(SUMMARY)
                                    .value(JsonMapper.shared().convertValue(reply, Map.class)));
        }
    }
}
