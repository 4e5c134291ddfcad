package snake.api.picture;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;
import org.springframework.validation.Errors;
import snake.web.binding.CheckedQuery;

/** Binds the second that an SVG shows, and rejects it for a GIF. */
record StillQuery(
        @Parameter(hidden = true) PictureQuery.@Nullable Format format,

        @Min(0)
        @Schema(description = "The SVG's second, at most the end time; the last if absent. Needs `format=svg`.")
        @Nullable
        Long at)
        implements CheckedQuery {
    @Override
    public void check(Errors errors) {
        if (format != PictureQuery.Format.SVG) {
            CheckedQuery.rejectIfGiven(errors, "at", at, "format=svg");
        }
    }
}
