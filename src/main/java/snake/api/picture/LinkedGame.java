package snake.api.picture;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;
import snake.core.format.link.LinkReader;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Limits;
import snake.core.game.Strictness;
import snake.core.picture.PictureLimits;

/** Binds a game from query parameters that are spelt as in a replay link. */
record LinkedGame(
        @NotNull
        @Schema(
                minimum = "" + Limits.MIN_BOARD_SIZE,
                maximum = "" + PictureLimits.MAX_BOARD_SIZE,
                description = "The board size.",
                example = "6")
        Long size,

        @Schema(description = "Each as `row.col`, separated by commas.", example = "3.4,2.5") @Nullable
        String apples,

        @Schema(description = "Each as its second and `L` or `R`, separated by commas.", example = "3R,15L") @Nullable
        String turns,

        @Schema(description = "As `row.col`; 1.1 if absent.") @Nullable
        String start,

        @Schema(description = "`APPLES` if absent.") @Nullable
        Growth growth,

        @Min(1) @Max(1) @Schema(description = "The link's version.") @Nullable
        Integer v) {

    Game toGame() {
        return LinkReader.read(size, apples, turns, start, growth).toGame(Strictness.LENIENT);
    }
}
