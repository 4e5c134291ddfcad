package snake.api.batch;

import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_NDJSON;
import static org.springframework.http.MediaType.TEXT_PLAIN;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.Locale;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.web.binding.InputOptions;
import snake.web.reply.Accept;
import snake.web.reply.LanguageResolver;
import snake.web.reply.ServicePath;

/** Plays many games in one call. Each game is played only when its result is written. */
@RestController
@Tag(name = "Simulations")
class BatchController {

    private final BatchService service;

    BatchController(BatchService service) {
        this.service = service;
    }

    @PostMapping(
            path = "/api/v1/simulations/batch",
            consumes = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE})
    @Operation(summary = "Play up to 10,000 games", description = """
            An invalid game gets its own error and spoils no other. Broken JSON, or a count in a text that does not \
            match its lines, fails the whole call. Once 1,000 faults have been listed, each further error lists only \
            its first.""")
    @BatchApiDocs
    ResponseEntity<BatchResponse> simulateBatch(
            @Valid @ParameterObject InputOptions input,
            @RequestBody BatchRequest batch,
            Accept accept,
            Locale language,
            ServicePath path) {
        MediaType replyType = accept.choose(APPLICATION_JSON, TEXT_PLAIN, APPLICATION_NDJSON);
        return ResponseEntity.ok()
                .contentType(replyType)
                .headers(LanguageResolver.headersFor(language))
                .body(service.simulate(batch, language, path));
    }
}
