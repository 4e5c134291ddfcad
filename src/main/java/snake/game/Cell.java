package snake.game;

/** A place on the board or just outside it. Rows and columns count from 1, at the top left. */
public record Cell(int row, int col) {
    public static final Cell TOP_LEFT = new Cell(1, 1);

    public Cell next(Heading heading) {
        return new Cell(row + heading.rowStep(), col + heading.colStep());
    }

    public boolean isOnBoard(int boardSize) {
        return row >= 1 && row <= boardSize && col >= 1 && col <= boardSize;
    }
}
