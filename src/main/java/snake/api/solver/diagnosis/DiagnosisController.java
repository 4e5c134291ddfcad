package snake.api.solver.diagnosis;

import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Locale;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.web.reply.Accept;
import snake.web.reply.LanguageResolver;

/** Says what a solution's answers reveal about it. Only answers come here: the server never runs anyone's code. */
@RestController
@Tag(name = "Solutions")
class DiagnosisController {

    @PostMapping(
            path = "/api/v1/diagnoses",
            consumes = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE})
    @Operation(summary = "Say why a solution's answers are wrong", description = """
            Names the known mistake that gives these answers, or says when the solution fails. Run the solution on the \
            inputs in `next` and send all attempts again, until `next` is empty. A fault in an input has the pointer \
            `/attempts/N/input` and a line within that input.""")
    @DiagnosisApiDocs
    ResponseEntity<DiagnosisReport> diagnose(
            @Valid @RequestBody DiagnosisRequest request, Accept accept, Locale language) {
        List<Attempt> attempts = request.toAttempts();
        return ResponseEntity.ok()
                .contentType(accept.choose(APPLICATION_JSON))
                .headers(LanguageResolver.headersFor(language))
                .body(DiagnosisReport.of(Diagnoser.diagnose(attempts), language));
    }
}
