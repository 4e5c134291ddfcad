package snake.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's values, not yet known to be valid. A reader of any format gives one, and {@link #toGame} applies the rules
 * that all formats share.
 */
public record GameDraft(
        long boardSize,
        List<DraftCell> apples,
        List<DraftTurn> turns,
        DraftCell start,
        Growth growth,
        Reading reading) {

    /** Stands for a number that was missing or unreadable. The reader has reported it, so the rules pass over it. */
    public static final long UNKNOWN = Long.MIN_VALUE;

    public record DraftCell(long row, long col) {}

    /** A null direction is one that was missing or unreadable. */
    public record DraftTurn(long time, @Nullable Direction direction) {}

    static GameDraft of(
            int boardSize, List<Cell> apples, List<Turn> turns, Cell start, Growth growth, Strictness strictness) {
        return new GameDraft(
                boardSize,
                ListView.mapping(apples, apple -> new DraftCell(apple.row(), apple.col())),
                ListView.mapping(turns, turn -> new DraftTurn(turn.time(), turn.direction())),
                new DraftCell(start.row(), start.col()),
                growth,
                Reading.withoutText(strictness));
    }

    /** All that the reader and the rules find wrong, from the top of the input down. */
    public List<Fault> faults() {
        Faults faults = new Faults(reading.pointer());
        reading.faults().forEach(faults::add);
        new GameValidator(this, reading.strictness(), faults, !faults.isEmpty()).check();
        return faults.toList();
    }

    /** The game, or a {@link BadInputException} with its {@link #faults}. */
    public Game toGame() {
        List<Fault> faults = faults();
        if (!faults.isEmpty()) {
            throw BadInputException.invalid(faults);
        }
        return new Game(this);
    }
}
