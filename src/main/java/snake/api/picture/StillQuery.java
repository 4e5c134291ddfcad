package snake.api.picture;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;
import snake.web.binding.OnlyWith;

/** The second that an SVG shows. */
record StillQuery(
        @OnlyWith("format=svg")
        @Min(0)
        @Schema(description = "The SVG's second, at most the end time; the last if absent. Needs `format=svg`.")
        @Nullable
        Long at) {}
