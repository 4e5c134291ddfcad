package snake.api.simulation;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import snake.web.binding.InputOptions;
import snake.web.reply.ReplyType;

/** Says when and how one game ends. */
@RestController
@Tag(name = "Simulations")
class SimulationController {

    private final SimulationService service;

    SimulationController(SimulationService service) {
        this.service = service;
    }

    @PostMapping("/api/v1/simulations")
    @Operation(
            summary = "Play a game",
            description = "The cost follows the size of the request, not of the board or the game.")
    @ApiResponse(responseCode = "200", description = "How the game ended.")
    @ApiResponse(responseCode = "422", ref = "ReplyTooLarge")
    SimulationResponse simulate(
            @ParameterObject SimulationQuery query,
            @ParameterObject InputOptions inputOptions,
            @Valid @RequestBody SimulationRequest request,
            ReplyType replyType) {
        return service.simulate(request.toGame(), query.toOptions(replyType));
    }
}
