package snake.api.picture;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** Binds what a replay link says besides its game. A link may be copied whole, so unused parameters are no error. */
record LinkedView(
        @Min(0)
        @Schema(description = "The SVG's second, at most the end time; the last if absent. A GIF ignores it.")
        @Nullable
        Long at,

        @Min(0) @Max(1) @Schema(description = "Ignored: a picture shows the whole board.") @Nullable
        Integer follow) {}
