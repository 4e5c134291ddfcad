package snake.api.simulation;

import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_NDJSON;
import static org.springframework.http.MediaType.TEXT_PLAIN;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.core.game.Game;
import snake.core.game.SimulationRequest;
import snake.web.reply.Accept;

/** Says when and how one game ends. */
@RestController
@Tag(name = "Simulations")
class SimulationController {

    private final SimulationService service;

    SimulationController(SimulationService service) {
        this.service = service;
    }

    @PostMapping(
            path = "/api/v1/simulations",
            consumes = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE})
    @Operation(
            summary = "Play a game",
            description = "The cost follows the size of the request, not of the board or the game.")
    @SimulationApiDocs.GameBody
    @SimulationApiDocs.Responses
    ResponseEntity<SimulationResponse> simulate(
            @Valid @ParameterObject SimulationQuery query,
            @Valid @RequestBody SimulationRequest request,
            Accept accept) {
        Game game = request.toGame(query.strictness());
        MediaType replyType = accept.choose(APPLICATION_JSON, TEXT_PLAIN, APPLICATION_NDJSON);
        return ResponseEntity.ok().contentType(replyType).body(service.simulate(game, query.toOptions(replyType)));
    }
}
