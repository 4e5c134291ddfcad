package snake.api.picture;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import snake.api.simulation.TimeWindow;
import snake.game.Fault;
import snake.picture.gif.GifAnimation;
import snake.web.binding.CheckedQuery;
import snake.web.binding.OnlyWith;

/** The query parameters that say which picture of a game to draw. */
record PictureQuery(
        @Schema(defaultValue = "gif", description = "An animation, or a still of one second.")
        Format format,

        @OnlyWith("format=gif")
        @Min(0)
        @Schema(description = "The GIF's first second, at most the end time; 0 if absent.")
        @Nullable
        Long from,

        @OnlyWith("format=gif")
        @Min(0)
        @Schema(description = "The GIF's last second, not below `from`; the end if absent or past it.")
        @Nullable
        Long to,

        @OnlyWith("format=gif")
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
    public List<Fault> conflicts() {
        return TimeWindow.of(from, to).conflicts();
    }

    MediaType mediaType() {
        return format == Format.GIF ? MediaType.IMAGE_GIF : new MediaType("image", "svg+xml");
    }
}
