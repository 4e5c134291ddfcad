package snake.api.simulation;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;
import static snake.game.Limits.MAX_BOARD_SIZE;

import io.swagger.v3.oas.annotations.media.Schema;
import snake.game.Cell;
import snake.game.GameDraft;
import tools.jackson.databind.annotation.JsonSerialize;

@Schema(name = "Cell", additionalProperties = FALSE, description = "A cell on the board.")
@JsonSerialize(using = PositionSerializer.class)
public record Position(
        @Schema(
                implementation = int.class,
                minimum = "1",
                maximum = "" + MAX_BOARD_SIZE,
                description = "From 1 at the top to `boardSize`.")
        long row,

        @Schema(
                implementation = int.class,
                minimum = "1",
                maximum = "" + MAX_BOARD_SIZE,
                description = "From 1 at the left to `boardSize`.")
        long col)
        implements GameDraft.DraftCell {

    static Position of(Cell cell) {
        return new Position(cell.row(), cell.col());
    }
}
