package snake.api.picture;

import static snake.web.binding.CheckedQuery.rejectIfGiven;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.validation.Errors;
import snake.api.simulation.TimeWindow;
import snake.core.picture.gif.GifAnimation;
import snake.web.binding.CheckedQuery;

/** Binds the query parameters that say which picture of a game to draw. */
record PictureQuery(
        @Schema(defaultValue = "gif", description = "An animation, or a still of one second.") @Nullable
        Format format,

        @Min(0) @Schema(description = "The GIF's first second, at most the end time; 0 if absent.") @Nullable
        Long from,

        @Min(0)
        @Schema(description = "The GIF's last second, not below `from`; the end if absent or past it.")
        @Nullable
        Long to,

        @Min(1)
        @Max(GifAnimation.MAX_FPS)
        @Schema(description = "The GIF's frames a second; " + DEFAULT_FPS + " if absent.")
        @Nullable
        Integer fps)
        implements CheckedQuery {

    static final int DEFAULT_FPS = 4;

    enum Format {
        @JsonProperty("gif")
        GIF,
        @JsonProperty("svg")
        SVG
    }

    @Override
    public void check(Errors errors) {
        if (isSvg()) {
            rejectIfGiven(errors, "from", from, "format=gif");
            rejectIfGiven(errors, "to", to, "format=gif");
            rejectIfGiven(errors, "fps", fps, "format=gif");
        } else {
            TimeWindow.of(from, to).check(errors);
        }
    }

    boolean isSvg() {
        return format == Format.SVG;
    }

    MediaType mediaType() {
        return isSvg() ? new MediaType("image", "svg+xml") : MediaType.IMAGE_GIF;
    }
}
