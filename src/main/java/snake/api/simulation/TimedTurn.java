package snake.api.simulation;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;
import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static snake.game.Limits.MAX_TIME;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import snake.game.Direction;
import snake.game.GameDraft;

/** The direction is null in a request in which it could not be read. */
@Schema(name = "Turn", additionalProperties = FALSE, description = "A quarter turn.")
public record TimedTurn(
        @Schema(
                minimum = "1",
                maximum = "" + MAX_TIME,
                description = "The second after whose move the snake turns, counted from the start of the game.")
        long time,

        @Schema(requiredMode = REQUIRED, enumAsRef = true, description = DIRECTION) @Nullable
        Direction direction)
        implements GameDraft.DraftTurn {

    static final String DIRECTION = "The side of a turn, as the snake sees it.";
}
