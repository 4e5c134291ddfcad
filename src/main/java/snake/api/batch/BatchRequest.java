package snake.api.batch;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Supplier;
import snake.core.game.Game;
import snake.core.game.SimulationRequest;

/** Holds the games of a batch. Each is bound and validated only when it is asked for, which saves memory. */
@Schema(name = "Batch", additionalProperties = FALSE, description = "Several games.")
record BatchRequest(
        @ArraySchema(
                minItems = 1,
                maxItems = 10_000,
                schema = @Schema(implementation = SimulationRequest.class),
                arraySchema = @Schema(description = "The games to play."))
        List<Supplier<Game>> games) {}
