package snake.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was read: not yet known to be valid, and remembering the line of each value. A reader of any format
 * fills one in, and {@link #toGame} applies the rules that all formats share.
 */
public final class GameDraft {
    /** Stands for a number that was missing or unreadable. The reader has reported it, so the rules pass over it. */
    public static final long UNKNOWN = Long.MIN_VALUE;

    record Located(long value, int line) {}

    final Faults faults;
    final LocatedNumbers appleRows = new LocatedNumbers();
    final LocatedNumbers appleCols = new LocatedNumbers();
    final LocatedNumbers turnTimes = new LocatedNumbers();
    private final List<@Nullable Direction> turnDirections = new ArrayList<>();
    Located boardSize = new Located(UNKNOWN, Fault.NO_LINE);
    Located startRow = new Located(1, Fault.NO_LINE);
    Located startCol = new Located(1, Fault.NO_LINE);
    Growth growth = Growth.APPLES;
    int growthLine;
    int applesLine;
    int turnsLine;

    private final Strictness strictness;
    private boolean checked;
    private @Nullable Game game;

    /** The rules add their findings to {@code faults}, where the reader has put its own. */
    public GameDraft(Faults faults, Strictness strictness) {
        this.faults = faults;
        this.strictness = strictness;
    }

    static GameDraft of(
            int boardSize, List<Cell> apples, List<Turn> turns, Cell start, Growth growth, Strictness strictness) {
        GameDraft draft = new GameDraft(new Faults(""), strictness);
        draft.boardSize(boardSize, Fault.NO_LINE);
        apples.forEach(apple -> draft.addApple(apple.row(), Fault.NO_LINE, apple.col(), Fault.NO_LINE));
        turns.forEach(turn -> draft.addTurn(turn.time(), Fault.NO_LINE, turn.direction()));
        draft.start(start.row(), Fault.NO_LINE, start.col(), Fault.NO_LINE);
        draft.growth(growth, Fault.NO_LINE);
        return draft;
    }

    public static GameDraft of(Game game, Strictness strictness) {
        return of(game.boardSize(), game.apples(), game.turns(), game.start(), game.growth(), strictness);
    }

    public void boardSize(long value, int line) {
        boardSize = new Located(value, line);
    }

    public int boardSizeLine() {
        return boardSize.line();
    }

    public void start(long row, int rowLine, long col, int colLine) {
        startRow = new Located(row, rowLine);
        startCol = new Located(col, colLine);
    }

    public void growth(Growth value, int line) {
        growth = value;
        growthLine = line;
    }

    public void applesBeginAt(int line) {
        applesLine = line;
    }

    public void addApple(long row, int rowLine, long col, int colLine) {
        appleRows.add(row, rowLine);
        appleCols.add(col, colLine);
    }

    public void turnsBeginAt(int line) {
        turnsLine = line;
    }

    /** A null direction is one that the reader has reported. */
    public void addTurn(long time, int line, @Nullable Direction direction) {
        turnTimes.add(time, line);
        turnDirections.add(direction);
    }

    /** Adds to the faults those of the part that was read, when the rest cannot be. */
    public void checkPartial() {
        new GameValidator(this, Strictness.LENIENT).check();
    }

    /** All that the reader and the rules find wrong, from the top of the input down. Ask once the read is over. */
    public List<Fault> faults() {
        if (!checked) {
            new GameValidator(this, strictness).check();
            checked = true;
        }
        return faults.toList();
    }

    /** The game, or a {@link BadInputException} with its {@link #faults}. */
    public Game toGame() {
        if (game == null) {
            List<Fault> found = faults();
            if (!found.isEmpty()) {
                throw BadInputException.invalid(found);
            }
            game = new Game(
                    (int) boardSize.value(),
                    appleRows.toInts(),
                    appleCols.toInts(),
                    turnTimes.toLongs(),
                    turnDirections.toArray(new Direction[0]),
                    new Cell((int) startRow.value(), (int) startCol.value()),
                    growth);
        }
        return game;
    }
}
