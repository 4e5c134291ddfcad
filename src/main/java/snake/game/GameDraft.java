package snake.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was read: not yet known to be valid, and remembering the line of each value. A reader of any format
 * fills one in, and {@link #validate} applies the rules that all formats share.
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

    /** The rules add their findings to {@code faults}, where the reader has put its own. */
    public GameDraft(Faults faults) {
        this.faults = faults;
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

    /** Adds what the rules find to the faults, without ending the read. */
    public void check(Limits limits) {
        new GameRules(this, limits).check();
    }

    /** The game, or a {@link BadInputException} with all that the reader and the rules found. */
    public Game validate(Limits limits) {
        check(limits);
        faults.throwIfAny();
        return new Game(
                (int) boardSize.value(),
                appleRows.toInts(),
                appleCols.toInts(),
                turnTimes.toLongs(),
                turnDirections.toArray(new Direction[0]),
                new Cell((int) startRow.value(), (int) startCol.value()),
                growth);
    }
}
