package snake.api.simulation;

import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_NDJSON;
import static org.springframework.http.MediaType.TEXT_PLAIN;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.web.binding.AcceptsInputOptions;
import snake.web.capacity.HeavyWork;
import snake.web.reply.Accept;

/** Says when and how one game ends. */
@RestController
@Tag(name = "Simulations")
class SimulationController {

    private final SimulationService service;

    SimulationController(SimulationService service) {
        this.service = service;
    }

    @PostMapping("/api/v1/simulations")
    @AcceptsInputOptions
    @HeavyWork(weighedByReply = true)
    @Operation(
            summary = "Play a game",
            description = "The cost follows the size of the request, not of the board or the game.")
    @SimulationApiDocs.GameBody
    @SimulationApiDocs.Responses
    ResponseEntity<SimulationResponse> simulate(
            @Valid @RequestBody SimulationRequest request,
            @Valid @ParameterObject SimulationQuery query,
            Accept accept) {
        MediaType replyType = accept.choose(APPLICATION_JSON, TEXT_PLAIN, APPLICATION_NDJSON);
        SimulationResponse response = service.simulate(request.toGame(), query.toOptions(replyType));
        return ResponseEntity.ok().contentType(replyType).body(response);
    }
}
