package snake.core.picture;

import snake.core.game.Cell;

/** Lays a picture out: a caption on top, and under it the board inside a wall that carries the coordinates. */
record PictureLayout(int boardSize) {
    private static final int CAPTION_HEIGHT = 40;
    private static final int WALL_WIDTH = 28;

    PictureLayout {
        if (boardSize > PictureLimits.MAX_BOARD_SIZE) {
            throw new IllegalArgumentException("A board of size " + boardSize + " is too large to draw");
        }
    }

    /** Returns a cell's side, which shrinks from 64 pixels to 10 as the board grows. */
    int cellSize() {
        return Math.min(64, 7 + 300 / boardSize);
    }

    /** Returns whether a cell is too small for a face, or for a row number of its own. */
    boolean isDense() {
        return cellSize() < 20;
    }

    Area picture() {
        int side = boardSize * cellSize() + 2 * WALL_WIDTH;
        return new Area(0, 0, side, CAPTION_HEIGHT + side);
    }

    Area caption() {
        return new Area(0, 0, picture().right(), CAPTION_HEIGHT);
    }

    /** Returns a cell's pixels. Row or column 0, and the one after the last, are the wall. */
    Area area(Cell cell) {
        return new Area(
                edge(cell.col()),
                CAPTION_HEIGHT + edge(cell.row()),
                edge(cell.col() + 1),
                CAPTION_HEIGHT + edge(cell.row() + 1));
    }

    Point centre(Cell cell) {
        Area area = area(cell);
        return new Point(area.left() + area.width() / 2.0, area.top() + area.height() / 2.0);
    }

    private int edge(int rowOrCol) {
        if (rowOrCol == 0) {
            return 0;
        }
        return rowOrCol > boardSize + 1 ? picture().right() : WALL_WIDTH + (rowOrCol - 1) * cellSize();
    }
}
