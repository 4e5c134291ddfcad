package snake.api.simulation;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Locale;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.api.simulation.BatchResponse.BatchEntry;
import snake.game.BadInputException;
import snake.web.binding.InputOptions;
import snake.web.config.LanguageResolver;
import snake.web.problem.Problem;
import snake.web.problem.ProblemException;
import snake.web.reply.ReplyType;

/** Plays many games in one call, each as its result is written. */
@RestController
@Tag(name = "Simulations")
class BatchController {

    private final SimulationService service;

    BatchController(SimulationService service) {
        this.service = service;
    }

    @PostMapping("/api/v1/simulations/batch")
    @Operation(summary = "Play up to 10,000 games", description = """
            An invalid game gets its own error and spoils no other. Broken JSON, or a count in a text that does not \
            match its lines, fails the whole call.""")
    @ApiResponse(responseCode = "200", description = "An entry for each game, in order.")
    ResponseEntity<BatchResponse> simulateBatch(
            @ParameterObject InputOptions inputOptions,
            @RequestBody BatchRequest batch,
            ReplyType replyType,
            Locale language) {
        return ResponseEntity.ok()
                .headers(LanguageResolver.headersFor(language))
                .body(new BatchResponse(batch.games().map(game -> simulate(game, language))));
    }

    private BatchEntry simulate(SimulationRequest request, Locale language) {
        try {
            return new BatchEntry(service.simulate(request.toGame(), SimulationOptions.OUTCOME_ONLY), null);
        } catch (BadInputException invalid) {
            return new BatchEntry(null, new Problem(ProblemException.of(invalid), language));
        }
    }
}
