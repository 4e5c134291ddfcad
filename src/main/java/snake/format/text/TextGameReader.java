package snake.format.text;

import static snake.game.GameDraft.UNKNOWN;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snake.format.support.Spelling;
import snake.format.support.WholeNumbers;
import snake.format.text.TextRecords.Count;
import snake.format.text.TextRecords.Pair;
import snake.game.Direction;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Faults;
import snake.game.GameDraft;
import snake.game.GameDraftBuilder;
import snake.game.Growth;
import snake.game.Limits;
import snake.game.Strictness;
import snake.game.Term;

/** Reads one game in the text of problem 3190 or 10875, and passes the notes above and below it. */
final class TextGameReader {
    private static final int MAX_HALF_SIZE_10875 = 100_000_000;
    private static final int MAX_TURNS_10875 = 1_000;
    private static final int MAX_GAP_10875 = 200_000_000;

    private final Faults faults;
    private final GameDraftBuilder draft;
    private final TextRecords records;

    private TextGameReader(TextTokens tokens, Strictness strictness, Faults faults) {
        this.faults = faults;
        this.draft = new GameDraftBuilder(faults, strictness);
        this.records = new TextRecords(tokens, faults, draft);
    }

    /** Reads a game that is the whole text. */
    static GameDraft readOnly(TextTokens tokens, ContestProblem problem, Strictness strictness) {
        tokens.skipTitlesAndNotes();
        TextGameReader reader = new TextGameReader(tokens, strictness, new Faults(""));
        reader.records.endText(reader.read(problem, strictness));
        return reader.draft.build();
    }

    /** Reads a game that others may follow. */
    static GameDraft readNext(TextTokens tokens, ContestProblem problem, Strictness strictness, String pointer) {
        tokens.skipTitlesAndNotes();
        String label = tokens.atTitleOrNote() ? tokens.peekLine().labelBeforeGame(problem) : null;
        if (label != null) {
            return refuseLabelledGame(tokens, label, pointer);
        }
        TextGameReader reader = new TextGameReader(tokens, strictness, new Faults(pointer));
        reader.read(problem, strictness);
        return reader.draft.build();
    }

    /** It may be a game or a title. Either guess could move every later answer by one, and say nothing. */
    private static GameDraft refuseLabelledGame(TextTokens tokens, String label, String pointer) {
        Faults faults = new Faults(pointer);
        Fault fault = Fault.of(FaultCode.NOT_AN_INTEGER, "text.labelledGame", Fault.quote(label));
        faults.add("/boardSize", tokens.line(), fault);
        tokens.skipLine();
        tokens.skipNotes();
        return new GameDraftBuilder(faults, Strictness.LENIENT).build();
    }

    /** Returns the count of turns, which is what a text that goes on has most likely got wrong. */
    private Count read(ContestProblem problem, Strictness strictness) {
        Count turns = problem == ContestProblem.PROBLEM_10875 ? read10875() : read3190(strictness);
        records.endGame();
        return turns;
    }

    private Count read3190(Strictness strictness) {
        Token size = records.value(Term.BOARD_SIZE, "/boardSize");
        draft.boardSize(number(size, Term.BOARD_SIZE, () -> "/boardSize"), size.line());

        Limits limits = strictness.limits();
        Count apples = records.count(Term.APPLE_COUNT, Term.APPLES, "/apples", Limits.MAX_APPLES, limits.maxApples());
        draft.applesBeginAt(apples.token().line());
        for (int i = 0; i < apples.value(); i++) {
            readApple(apples, i);
        }

        Spelling spelling = strictness == Strictness.STRICT ? Spelling.CONTEST_3190 : Spelling.ANY;
        Count turns = records.count(Term.TURN_COUNT, Term.TURNS, "/turns", Limits.MAX_TURNS, limits.maxTurns());
        draft.turnsBeginAt(turns.token().line());
        for (int i = 0; i < turns.value(); i++) {
            Pair turn = readTurn(turns, i);
            long time = number(turn.first(), Term.TIME, timePointer(i));
            draft.addTurn(time, turn.first().line(), direction(i, turn.second(), spelling));
        }
        return turns;
    }

    private void readApple(Count apples, int index) {
        Pair apple = records.pair(apples, index);
        long row = coordinate(apples, index, apple.first(), Term.ROW);
        long col = coordinate(apples, index, apple.second(), Term.COLUMN);
        draft.addApple(row, apple.first().line(), col, apple.second().line());
    }

    private long coordinate(Count apples, int index, Token token, Term what) {
        long value = number(token, what, () -> "/apples/" + index + (what == Term.ROW ? "/row" : "/col"));
        if (value == UNKNOWN && token.isDirection()) {
            throw records.misplaced(apples, index, token, "text.directionInApple");
        }
        return value;
    }

    /** The board runs from -H to H with the snake in the middle, and each turn gives the seconds since the last. */
    private Count read10875() {
        Token size = records.value(Term.HALF_SIZE, "/boardSize");
        long half = positive(size, Term.HALF_SIZE, MAX_HALF_SIZE_10875, () -> "/boardSize");
        if (half != UNKNOWN) {
            draft.boardSize(2 * half + 1, size.line());
            draft.start(half + 1, size.line(), half + 1, size.line());
        }
        draft.growth(Growth.ALWAYS, size.line());

        Count turns = records.count(Term.TURN_COUNT, Term.TURNS, "/turns", MAX_TURNS_10875, MAX_TURNS_10875);
        long time = 0;
        for (int i = 0; i < turns.value(); i++) {
            Pair turn = readTurn(turns, i);
            long gap = positive(turn.first(), Term.TIME, MAX_GAP_10875, timePointer(i));
            time += gap == UNKNOWN ? 1 : gap;
            draft.addTurn(time, turn.first().line(), direction(i, turn.second(), Spelling.PROBLEM_10875));
        }
        return turns;
    }

    /** A slip within a turn is that game's own fault. What is no turn at all means that a count is wrong. */
    private Pair readTurn(Count turns, int index) {
        Pair turn = records.pair(turns, index);
        if (turn.first().startsTitle()
                && !turn.first().isDirection()
                && !turn.second().isDirection()) {
            throw records.endsEarly(turns, index);
        }
        if (turn.second().isNumeric() && (!turn.isWholeLine() || records.hasSuspect())) {
            throw records.misplaced(turns, index, turn.second(), "text.numberForDirection");
        }
        return turn;
    }

    private @Nullable Direction direction(int index, Token token, Spelling spelling) {
        Direction direction = spelling.direction(token.text());
        if (direction == null) {
            faults.add("/turns/" + index + "/direction", token.line(), spelling.fault(token.text()));
        }
        return direction;
    }

    private long positive(Token token, Term what, int most, Supplier<String> pointer) {
        long value = number(token, what, pointer);
        if (value != UNKNOWN && (value < 1 || value > most)) {
            Fault fault = Fault.of(FaultCode.OUT_OF_RANGE, "number.outOfRange", what, value, 1, most);
            faults.add(pointer.get(), token.line(), fault);
            return UNKNOWN;
        }
        return value;
    }

    private long number(Token token, Term what, Supplier<String> pointer) {
        long value = token.number();
        if (value == UNKNOWN && !faults.isFull()) {
            faults.add(pointer.get(), token.line(), WholeNumbers.typedFault(what, token.text()));
        }
        return value;
    }

    private static Supplier<String> timePointer(int index) {
        return () -> "/turns/" + index + "/time";
    }
}
