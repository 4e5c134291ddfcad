package snake.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's values, not yet known to be valid. A reader of any format gives one, and {@link #toGame} applies the rules
 * that all formats share.
 */
public record GameDraft(
        long boardSize,
        List<? extends DraftCell> apples,
        List<? extends DraftTurn> turns,
        DraftCell start,
        Growth growth,
        Reading reading) {

    /** Stands for a number that was missing or unreadable. The reader has reported it, so the rules pass over it. */
    public static final long UNKNOWN = Long.MIN_VALUE;

    /** These are interfaces so that a request's own lists can be checked as they are. */
    public interface DraftCell {
        long row();

        long col();
    }

    public interface DraftTurn {
        long time();

        /** Null if it was missing or unreadable. */
        @Nullable
        Direction direction();
    }

    record PlainCell(long row, long col) implements DraftCell {}

    record PlainTurn(long time, @Nullable Direction direction) implements DraftTurn {}

    static GameDraft of(
            int boardSize, List<Cell> apples, List<Turn> turns, Cell start, Growth growth, Strictness strictness) {
        return new GameDraft(
                boardSize,
                ListView.mapping(apples, apple -> new PlainCell(apple.row(), apple.col())),
                ListView.mapping(turns, turn -> new PlainTurn(turn.time(), turn.direction())),
                new PlainCell(start.row(), start.col()),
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
