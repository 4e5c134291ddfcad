package snake.api.batch;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.stream.Stream;
import snake.api.simulation.SimulationRequest;

/** Each game is read as it is taken from the stream, and is not validated before. */
@Schema(name = "Batch", additionalProperties = FALSE, description = "Several games.")
record BatchRequest(
        @ArraySchema(minItems = 1, maxItems = 10_000, arraySchema = @Schema(description = "The games to play."))
        Stream<SimulationRequest> games) {}
