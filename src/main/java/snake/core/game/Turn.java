package snake.core.game;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;

import io.swagger.v3.oas.annotations.media.Schema;

/** The snake makes a quarter turn after its move in second {@code time}. */
@Schema(additionalProperties = FALSE, description = "A quarter turn.")
public record Turn(
        @Schema(
                minimum = "1",
                maximum = "" + Limits.MAX_TIME,
                description = "The second after whose move the snake turns, counted from the start of the game.")
        long time,

        Direction direction) {}
