package snake.api.picture;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * Binds a replay link's {@code at} and {@code follow}. They are accepted even where the picture ignores them, so that a
 * link can be copied whole.
 */
record LinkedView(
        @Min(0)
        @Schema(description = "The SVG's second, at most the end time; the last if absent. A GIF ignores it.")
        @Nullable
        Long at,

        @Min(0) @Max(1) @Schema(description = "Ignored: a picture shows the whole board.") @Nullable
        Integer follow) {}
