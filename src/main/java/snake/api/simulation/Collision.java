package snake.api.simulation;

import static snake.core.game.Limits.MAX_BOARD_SIZE;

import io.swagger.v3.oas.annotations.media.Schema;
import snake.core.game.Cell;

@Schema(description = "The cell that the head tried to enter. In a wall, its row or column is 0 or `boardSize` + 1.")
record Collision(
        @Schema(minimum = "0", maximum = "" + (MAX_BOARD_SIZE + 1), description = "The row.")
        int row,

        @Schema(minimum = "0", maximum = "" + (MAX_BOARD_SIZE + 1), description = "The column.")
        int col) {

    static Collision of(Cell cell) {
        return new Collision(cell.row(), cell.col());
    }
}
