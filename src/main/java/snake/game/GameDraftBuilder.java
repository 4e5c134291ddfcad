package snake.game;

import static snake.game.Fault.NO_LINE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.GameDraft.DraftCell;
import snake.game.GameDraft.PlainCell;
import snake.game.GameDraft.PlainTurn;

/** Collects a game's values as a reader meets them, each with its line, in arrays. */
public final class GameDraftBuilder {
    private final Faults faults;
    private final Strictness strictness;
    private final LocatedNumbers appleRows = new LocatedNumbers();
    private final LocatedNumbers appleCols = new LocatedNumbers();
    private final LocatedNumbers turnTimes = new LocatedNumbers();
    private final List<@Nullable Direction> turnDirections = new ArrayList<>();
    private long boardSize = GameDraft.UNKNOWN;
    private DraftCell start = new PlainCell(1, 1);
    private Growth growth = Growth.APPLES;
    private int boardSizeLine = NO_LINE;
    private int applesLine = NO_LINE;
    private int turnsLine = NO_LINE;
    private int startRowLine = NO_LINE;
    private int startColLine = NO_LINE;
    private int growthLine = NO_LINE;

    /** The reader puts what it cannot read in {@code faults}. */
    public GameDraftBuilder(Faults faults, Strictness strictness) {
        this.faults = faults;
        this.strictness = strictness;
    }

    public void boardSize(long value, int line) {
        boardSize = value;
        boardSizeLine = line;
    }

    public void start(long row, int rowLine, long col, int colLine) {
        start = new PlainCell(row, col);
        startRowLine = rowLine;
        startColLine = colLine;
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

    /** Adds to the reader's faults those of the part that was read, when the rest cannot be. */
    public void checkPartial() {
        new GameValidator(build(), Strictness.LENIENT, faults, /* readerFoundFaults= */ true).check();
    }

    public GameDraft build() {
        Reading.Lines lines = new Reading.Lines(
                boardSizeLine,
                applesLine,
                turnsLine,
                startRowLine,
                startColLine,
                growthLine,
                appleRows::line,
                appleCols::line,
                turnTimes::line);
        return new GameDraft(
                boardSize,
                ListView.of(appleRows.size(), i -> new PlainCell(appleRows.value(i), appleCols.value(i))),
                ListView.of(turnTimes.size(), i -> new PlainTurn(turnTimes.value(i), turnDirections.get(i))),
                start,
                growth,
                new Reading(strictness, faults.root(), faults.inOrderFound(), lines));
    }
}
