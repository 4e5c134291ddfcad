package snake.core.format.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snake.core.format.support.DirectionSpelling;
import snake.core.format.support.WholeNumbers;
import snake.core.format.text.TextRecords.Count;
import snake.core.format.text.TextRecords.Pair;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Growth;
import snake.core.game.Limits;
import snake.core.game.SimulationRequest;
import snake.core.game.Strictness;
import snake.core.game.Turn;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Faults;
import snake.core.game.fault.Term;

/** Reads the values of one game, in the text of problem 3190 or 10875. */
final class TextGameReader {
    private static final int MAX_HALF_SIZE_10875 = 100_000_000;
    private static final int MAX_TURNS_10875 = 1_000;
    private static final int MAX_GAP_10875 = 200_000_000;

    private final TextRecords records;
    private final Faults faults = new Faults();
    private final List<Cell> apples = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private @Nullable SimulationRequest request;

    private TextGameReader(TextTokens tokens) {
        records = new TextRecords(tokens);
    }

    /**
     * Reads one game. It throws {@link BadInputException} if the structure is broken, so the game's end is not known.
     */
    static TextGameReader read(TextTokens tokens, ContestProblem problem, Strictness strictness) {
        TextGameReader reader = new TextGameReader(tokens);
        if (problem == ContestProblem.PROBLEM_10875) {
            reader.read10875();
        } else {
            reader.read3190(strictness == Strictness.STRICT);
        }
        reader.records.endGame();
        return reader;
    }

    void requireEndOfText() {
        records.endText();
    }

    /**
     * Returns the fault that makes the game's end uncertain, or null. A value such as {@code 3.4} may stand for two,
     * and then this game has swallowed values of the next one.
     */
    @Nullable
    Fault ambiguousEnd() {
        return !faults.isEmpty() && records.overranItsLine() ? faults.toList().get(0) : null;
    }

    /** Returns the game that was read, or throws {@link BadInputException} if one of its values could not be read. */
    SimulationRequest toRequest() {
        faults.throwIfAny();
        return requireNonNull(request);
    }

    private void read3190(boolean strict) {
        Integer size = smallNumber(records.value(Term.BOARD_SIZE, "/boardSize"), Term.BOARD_SIZE, () -> "/boardSize");

        int allowedApples = strict ? Limits.CONTEST.maxApples() : Limits.MAX_APPLES;
        Count appleCount = records.count(Term.APPLE_COUNT, Term.APPLES, "/apples", Limits.MAX_APPLES, allowedApples);
        for (int i = 0; i < appleCount.value(); i++) {
            Pair apple = records.pair(appleCount, i);
            Integer row = coordinate(appleCount, i, apple.first(), Term.ROW);
            Integer col = coordinate(appleCount, i, apple.second(), Term.COLUMN);
            if (row != null && col != null) {
                apples.add(new Cell(row, col));
            }
        }

        int allowedTurns = strict ? Limits.CONTEST.maxTurns() : Limits.MAX_TURNS;
        Count turnCount = records.count(Term.TURN_COUNT, Term.TURNS, "/turns", Limits.MAX_TURNS, allowedTurns);
        for (int i = 0; i < turnCount.value(); i++) {
            Pair turn = readTurn(turnCount, i);
            Long time = number(turn.first(), Term.TIME, timePointer(i));
            Direction direction =
                    direction(i, turn.second(), strict ? DirectionSpelling.CONTEST_3190 : DirectionSpelling.ANY);
            if (time != null && direction != null) {
                turns.add(new Turn(time, direction));
            }
        }
        if (size != null) {
            request = new SimulationRequest(size, apples, turns, null, null);
        }
    }

    /**
     * Reads the text of problem 10875. Its board runs from -H to H with the snake in the middle, and each turn gives
     * the seconds since the previous turn.
     */
    private void read10875() {
        Token size = records.value(Term.HALF_SIZE, "/boardSize");
        Integer half = positive(size, Term.HALF_SIZE, MAX_HALF_SIZE_10875, () -> "/boardSize");

        Count turnCount = records.count(Term.TURN_COUNT, Term.TURNS, "/turns", MAX_TURNS_10875, MAX_TURNS_10875);
        long time = 0;
        for (int i = 0; i < turnCount.value(); i++) {
            Pair turn = readTurn(turnCount, i);
            Integer gap = positive(turn.first(), Term.TIME, MAX_GAP_10875, timePointer(i));
            Direction direction = direction(i, turn.second(), DirectionSpelling.PROBLEM_10875);
            if (gap != null && direction != null) {
                time += gap;
                turns.add(new Turn(time, direction));
            }
        }
        if (half != null) {
            request = new SimulationRequest(2 * half + 1, apples, turns, new Cell(half + 1, half + 1), Growth.ALWAYS);
        }
    }

    private @Nullable Integer coordinate(Count count, int index, Token token, Term what) {
        Integer value = smallNumber(token, what, () -> "/apples/" + index + (what == Term.ROW ? "/row" : "/col"));
        if (value == null && token.isDirection()) {
            throw records.misplaced(count, index, token, "text.directionInApple");
        }
        return value;
    }

    /**
     * Reads a turn. A typo in it fails only this game, but values that are no turn at all mean that a count is wrong.
     */
    private Pair readTurn(Count count, int index) {
        Pair turn = records.pair(count, index);
        if (turn.first().startsTitle()
                && !turn.first().isDirection()
                && !turn.second().isDirection()) {
            throw records.endsEarly(count, index);
        }
        if (turn.second().isNumeric() && (!turn.isWholeLine() || records.hasSuspect())) {
            throw records.misplaced(count, index, turn.second(), "text.numberForDirection");
        }
        return turn;
    }

    private @Nullable Direction direction(int index, Token token, DirectionSpelling spelling) {
        Direction direction = spelling.direction(token.text());
        if (direction == null) {
            report(token, () -> "/turns/" + index + "/direction", () -> spelling.fault(token.text()));
        }
        return direction;
    }

    private @Nullable Integer positive(Token token, Term what, int max, Supplier<String> pointer) {
        Integer value = smallNumber(token, what, pointer);
        if (value != null && (value < 1 || value > max)) {
            report(token, pointer, () -> Fault.of(FaultCode.OUT_OF_RANGE, "number.outOfRange", what, value, 1, max));
            return null;
        }
        return value;
    }

    private @Nullable Integer smallNumber(Token token, Term what, Supplier<String> pointer) {
        Long value = token.number();
        if (value == null || value != value.intValue()) {
            report(token, pointer, () -> WholeNumbers.typedFault(what, token.text()));
            return null;
        }
        return value.intValue();
    }

    private @Nullable Long number(Token token, Term what, Supplier<String> pointer) {
        Long value = token.number();
        if (value == null) {
            report(token, pointer, () -> WholeNumbers.typedFault(what, token.text()));
        }
        return value;
    }

    /** Records a fault. It takes suppliers, because a text may have millions of faults and only the first are kept. */
    private void report(Token token, Supplier<String> pointer, Supplier<Fault> fault) {
        if (!faults.isFull()) {
            faults.add(fault.get().at(pointer.get(), token.line()));
        }
    }

    private static Supplier<String> timePointer(int index) {
        return () -> "/turns/" + index + "/time";
    }
}
