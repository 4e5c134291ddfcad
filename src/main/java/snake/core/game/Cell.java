package snake.core.game;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;
import static snake.core.game.Limits.MAX_BOARD_SIZE;

import io.swagger.v3.oas.annotations.media.Schema;

/** A cell is on the board or just outside it. Rows and columns count from 1, at the top left. */
@Schema(additionalProperties = FALSE, description = "A cell on the board.")
public record Cell(
        @Schema(minimum = "1", maximum = "" + MAX_BOARD_SIZE, description = "From 1 at the top to `boardSize`.")
        int row,

        @Schema(minimum = "1", maximum = "" + MAX_BOARD_SIZE, description = "From 1 at the left to `boardSize`.")
        int col) {
    public static final Cell TOP_LEFT = new Cell(1, 1);

    public Cell next(Heading heading) {
        return new Cell(row + heading.rowStep(), col + heading.colStep());
    }

    public boolean isOnBoard(int boardSize) {
        return row >= 1 && row <= boardSize && col >= 1 && col <= boardSize;
    }
}
