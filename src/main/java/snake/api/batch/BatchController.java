package snake.api.batch;

import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_NDJSON;
import static org.springframework.http.MediaType.TEXT_PLAIN;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Locale;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.web.binding.AcceptsInputOptions;
import snake.web.reply.Accept;
import snake.web.reply.LanguageResolver;
import snake.web.reply.ServicePath;

/** Plays many games in one call, each as its result is written. */
@RestController
@Tag(name = "Simulations")
class BatchController {

    private final BatchService service;

    BatchController(BatchService service) {
        this.service = service;
    }

    @PostMapping("/api/v1/simulations/batch")
    @AcceptsInputOptions
    @Operation(summary = "Play up to 10,000 games", description = """
            An invalid game gets its own error and spoils no other. Broken JSON, or a count in a text that does not \
            match its lines, fails the whole call. Once 1,000 faults have been listed, each further error lists only \
            its first.""")
    @BatchApiDocs
    ResponseEntity<BatchResponse> simulateBatch(
            @RequestBody BatchRequest batch, Accept accept, Locale language, ServicePath path) {
        return ResponseEntity.ok()
                .contentType(accept.choose(APPLICATION_JSON, TEXT_PLAIN, APPLICATION_NDJSON))
                .headers(LanguageResolver.headersFor(language))
                .body(service.simulate(batch, language, path));
    }
}
