package snake.api.diagnosis;

import static org.springframework.http.MediaType.APPLICATION_JSON;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Locale;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.diagnosis.Diagnoser;
import snake.web.capacity.HeavyWork;
import snake.web.reply.Accept;
import snake.web.reply.LanguageResolver;

/** Says what a solution's answers reveal about it. Only answers come here: the server never runs anyone's code. */
@RestController
@Tag(name = "Solutions")
class DiagnosisController {

    @PostMapping("/api/v1/diagnoses")
    @HeavyWork
    @Operation(summary = "Say why a solution's answers are wrong", description = """
            Names the known mistake that gives these answers, or says when the solution fails. Run the solution on the \
            inputs in `next` and send all attempts again, until `next` is empty. A fault in an input has the pointer \
            `/attempts/N/input` and a line within that input.""")
    @DiagnosisApiDocs
    ResponseEntity<DiagnosisResponse> diagnose(@RequestBody DiagnosisRequest request, Accept accept, Locale language) {
        return ResponseEntity.ok()
                .contentType(accept.choose(APPLICATION_JSON))
                .headers(LanguageResolver.headersFor(language))
                .body(DiagnosisResponse.of(Diagnoser.diagnose(request.attempts()), language));
    }
}
