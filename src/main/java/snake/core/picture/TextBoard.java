package snake.core.picture;

import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Heading;

/**
 * Draws the board in ASCII, for a terminal. A large board is cropped round the head.
 *
 * <pre>
 *     1 2 3
 *   # # # # #
 * 1 # t o . #
 * 2 # . v . #
 * 3 # @ . . #
 *   # # # # #
 * </pre>
 */
public final class TextBoard {
    public static final char HEAD_NORTH = '^';
    public static final char HEAD_EAST = '>';
    public static final char HEAD_SOUTH = 'v';
    public static final char HEAD_WEST = '<';
    public static final char BODY = 'o';
    public static final char TAIL = 't';
    public static final char APPLE = '@';
    public static final char COLLISION = 'X';
    public static final char WALL = '#';
    public static final char EMPTY = '.';

    private static final int MAX_CELLS_ACROSS = 20;
    /** This width leaves room for the walls and the row numbers in a terminal of 80 columns. */
    private static final int MAX_CHARACTERS_ACROSS = 60;

    private final Scene scene;
    private final int boardSize;
    private final int cellWidth;

    private TextBoard(Scene scene, int boardSize) {
        this.scene = scene;
        this.boardSize = boardSize;
        this.cellWidth = Integer.toString(boardSize).length() + 1;
    }

    /** Returns the board at this second. Every line ends in a line feed. */
    public static String draw(PlayedGame played, long second) {
        return new TextBoard(Scene.at(played, second), played.game().boardSize()).draw();
    }

    private String draw() {
        Span rows = spanRound(scene.step().head().row());
        Span cols = spanRound(scene.step().head().col());
        StringBuilder heading = new StringBuilder(" ".repeat(cellWidth - 1));
        for (int col = cols.first(); col <= cols.last(); col++) {
            heading.append(alignRight(label(col), cellWidth));
        }
        StringBuilder text = new StringBuilder(heading.toString().stripTrailing()).append('\n');
        for (int row = rows.first(); row <= rows.last(); row++) {
            text.append(alignRight(label(row), cellWidth - 1));
            for (int col = cols.first(); col <= cols.last(); col++) {
                text.append(" ".repeat(cellWidth - 1)).append(symbol(new Cell(row, col)));
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Returns the rows or columns to show, including the wall on each side that they reach. */
    private Span spanRound(int centre) {
        int count = Math.min(boardSize, Math.min(MAX_CELLS_ACROSS, MAX_CHARACTERS_ACROSS / cellWidth));
        int first = Math.max(1, Math.min(centre - count / 2, boardSize - count + 1));
        int last = first + count - 1;
        return new Span(first == 1 ? 0 : first, last == boardSize ? last + 1 : last);
    }

    private char symbol(Cell cell) {
        if (cell.equals(scene.step().collision())) {
            return COLLISION;
        }
        if (!cell.isOnBoard(boardSize)) {
            return WALL;
        }
        if (cell.equals(scene.step().head())) {
            return head(scene.step().heading());
        }
        if (scene.hasSnakeOn(cell)) {
            return cell.equals(scene.tail()) ? TAIL : BODY;
        }
        return scene.apples().contains(cell) ? APPLE : EMPTY;
    }

    private static char head(Heading heading) {
        return switch (heading) {
            case NORTH -> HEAD_NORTH;
            case EAST -> HEAD_EAST;
            case SOUTH -> HEAD_SOUTH;
            case WEST -> HEAD_WEST;
        };
    }

    private String label(int rowOrCol) {
        return rowOrCol < 1 || rowOrCol > boardSize ? "" : Integer.toString(rowOrCol);
    }

    private static String alignRight(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }

    private record Span(int first, int last) {}
}
