package snake.game;

import static snake.game.GameDraft.UNKNOWN;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snake.game.GameDraft.DraftCell;
import snake.game.GameDraft.DraftTurn;

/** What makes a game valid, written once for every format. */
final class GameValidator {
    private static final long NO_CELL = -1;

    private final GameDraft draft;
    private final Reading.Lines lines;
    private final Faults faults;
    private final Limits limits;
    private final boolean strict;
    private final boolean readerFoundFaults;
    /** The last row and column. Where the board size is itself at fault, cells are held to the largest board. */
    private final long lastLine;

    /** Adds what it finds to {@code faults}. If a reader found any, it has reported each value that is unknown. */
    GameValidator(GameDraft draft, Strictness strictness, Faults faults, boolean readerFoundFaults) {
        this.draft = draft;
        this.lines = draft.reading().lines();
        this.faults = faults;
        this.readerFoundFaults = readerFoundFaults;
        this.limits = strictness.limits();
        this.strict = strictness == Strictness.STRICT;
        long size = draft.boardSize();
        long largest = Limits.MAX_BOARD_SIZE;
        this.lastLine = size >= Limits.MIN_BOARD_SIZE && size <= largest ? size : largest;
    }

    void check() {
        checkBoardSize();
        checkCount("/apples", lines.apples(), Term.APPLES, draft.apples().size(), 0, limits.maxApples());
        checkCount("/turns", lines.turns(), Term.TURNS, draft.turns().size(), limits.minTurns(), limits.maxTurns());
        checkStart();
        checkGrowth();
        checkApples();
        checkTurns();
    }

    private void checkBoardSize() {
        long size = draft.boardSize();
        if (isOutside(size, Limits.MIN_BOARD_SIZE, limits.maxBoardSize())) {
            Fault fault = pastLimit(Term.BOARD_SIZE, size, Limits.MIN_BOARD_SIZE, limits.maxBoardSize());
            faults.add("/boardSize", lines.boardSize(), fault);
        }
    }

    private void checkCount(String pointer, int line, Term what, int count, int fewest, int most) {
        if (count > most) {
            faults.add(pointer, line, Fault.of(FaultCode.TOO_MANY, limitKey("count.tooMany"), what, most));
        } else if (count < fewest) {
            faults.add(pointer, line, Fault.of(FaultCode.TOO_FEW, "count.noTurn"));
        }
    }

    private void checkStart() {
        long row = draft.start().row();
        long col = draft.start().col();
        if (isOffBoard(row)) {
            faults.add("/start/row", lines.startRow(), offBoard(Term.ROW, row));
        }
        if (isOffBoard(col)) {
            faults.add("/start/col", lines.startCol(), offBoard(Term.COLUMN, col));
        }
        long start = cellKey(row, col);
        if (strict && start != NO_CELL && start != cellKey(1, 1)) {
            faults.add("/start", lines.startRow(), Fault.of(FaultCode.NOT_IN_CONTEST, "start.contest"));
        }
    }

    private void checkGrowth() {
        if (strict && draft.growth() != Growth.APPLES) {
            faults.add("/growth", lines.growth(), Fault.of(FaultCode.NOT_IN_CONTEST, "growth.contest"));
        }
    }

    private void checkApples() {
        long start = cellKey(draft.start().row(), draft.start().col());
        long[] cells = new long[draft.apples().size()];
        for (int i = 0; i < cells.length && !faults.isFull(); i++) {
            DraftCell apple = draft.apples().get(i);
            long row = apple.row();
            long col = apple.col();
            if (isOffBoard(row)) {
                faults.add("/apples/" + i + "/row", lines.appleRow().applyAsInt(i), offBoard(Term.ROW, row));
            }
            if (isOffBoard(col)) {
                faults.add("/apples/" + i + "/col", lines.appleCol().applyAsInt(i), offBoard(Term.COLUMN, col));
            }
            cells[i] = cellKey(row, col);
            if (cells[i] != NO_CELL && cells[i] == start) {
                faults.add(
                        "/apples/" + i,
                        lines.appleRow().applyAsInt(i),
                        Fault.of(FaultCode.APPLE_ON_START, "apple.onStart", row, col));
            }
        }
        checkApplesDiffer(cells);
    }

    /** Sorts rather than hashes: no boxing, and no input that makes it slow. */
    private void checkApplesDiffer(long[] cells) {
        long[] sorted = cells.clone();
        Arrays.sort(sorted);
        Map<Long, Integer> firstApple = new HashMap<>();
        for (int i = 1; i < sorted.length && firstApple.size() < Faults.MOST; i++) {
            if (sorted[i] != NO_CELL && sorted[i] == sorted[i - 1]) {
                firstApple.put(sorted[i], -1);
            }
        }
        for (int i = 0; i < cells.length && !firstApple.isEmpty() && !faults.isFull(); i++) {
            Integer first = firstApple.get(cells[i]);
            if (first != null && first < 0) {
                firstApple.put(cells[i], i);
            } else if (first != null) {
                DraftCell apple = draft.apples().get(i);
                Fault fault =
                        Fault.of(FaultCode.DUPLICATE_APPLE, "apple.duplicate", apple.row(), apple.col(), first + 1);
                faults.add("/apples/" + i, lines.appleRow().applyAsInt(i), fault);
            }
        }
    }

    private void checkTurns() {
        List<? extends DraftTurn> turns = draft.turns();
        long previous = 0;
        for (int i = 0; i < turns.size() && !faults.isFull(); i++) {
            DraftTurn turn = turns.get(i);
            long time = turn.time();
            if (turn.direction() == null && !readerFoundFaults) {
                faults.add(
                        "/turns/" + i + "/direction",
                        Fault.NO_LINE,
                        Fault.of(FaultCode.MISSING, "json.missing", "direction"));
            }
            if (isOutside(time, 1, limits.maxTime())) {
                Fault fault = time == 0
                        ? Fault.of(FaultCode.OUT_OF_RANGE, "turn.atZero")
                        : pastLimit(Term.TIME, time, 1, limits.maxTime());
                faults.add("/turns/" + i + "/time", lines.turnTime().applyAsInt(i), fault);
            } else if (time != UNKNOWN) {
                if (time <= previous) {
                    String key = time == previous ? "turn.sameTime" : "turn.earlierTime";
                    Fault fault = Fault.of(FaultCode.TIME_NOT_INCREASING, key, time, previous);
                    faults.add("/turns/" + i + "/time", lines.turnTime().applyAsInt(i), fault);
                }
                previous = time;
            }
        }
    }

    private long cellKey(long row, long col) {
        return row >= 1 && row <= lastLine && col >= 1 && col <= lastLine ? row << Integer.SIZE | col : NO_CELL;
    }

    private boolean isOffBoard(long rowOrCol) {
        return isOutside(rowOrCol, 1, lastLine);
    }

    private boolean isOutside(long value, long min, long max) {
        return !(value == UNKNOWN && readerFoundFaults) && (value < min || value > max);
    }

    private Fault offBoard(Term what, long value) {
        return Fault.of(FaultCode.OUT_OF_RANGE, "cell.offBoard", what, value, 1, lastLine);
    }

    private Fault pastLimit(Term what, long value, long min, long max) {
        return Fault.of(FaultCode.OUT_OF_RANGE, limitKey("number.outOfRange"), what, value, min, max);
    }

    private String limitKey(String key) {
        return strict ? key + ".contest" : key;
    }
}
