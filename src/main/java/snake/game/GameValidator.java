package snake.game;

import static snake.game.GameDraft.UNKNOWN;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import snake.game.GameDraft.Located;

/** What makes a game valid, written once for every format. */
final class GameValidator {
    private static final long NO_CELL = -1;

    private final GameDraft draft;
    private final Faults faults;
    private final Limits limits;
    private final boolean strict;
    /** The last row and column. Where the board size is itself at fault, cells are held to the largest board. */
    private final long lastLine;

    GameValidator(GameDraft draft, Strictness strictness) {
        this.draft = draft;
        this.faults = draft.faults;
        this.limits = strictness.limits();
        this.strict = strictness == Strictness.STRICT;
        long size = draft.boardSize.value();
        long largest = Limits.MAX_BOARD_SIZE;
        this.lastLine = size >= Limits.MIN_BOARD_SIZE && size <= largest ? size : largest;
    }

    void check() {
        checkBoardSize();
        checkCount("/apples", draft.applesLine, Term.APPLES, draft.appleRows.size(), 0, limits.maxApples());
        checkCount("/turns", draft.turnsLine, Term.TURNS, draft.turnTimes.size(), limits.minTurns(), limits.maxTurns());
        checkStart();
        checkGrowth();
        checkApples();
        checkTurnTimes();
    }

    private void checkBoardSize() {
        Located size = draft.boardSize;
        if (isOutside(size.value(), Limits.MIN_BOARD_SIZE, limits.maxBoardSize())) {
            Fault fault = pastLimit(Term.BOARD_SIZE, size.value(), Limits.MIN_BOARD_SIZE, limits.maxBoardSize());
            faults.add("/boardSize", size.line(), fault);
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
        Located row = draft.startRow;
        Located col = draft.startCol;
        if (isOffBoard(row.value())) {
            faults.add("/start/row", row.line(), offBoard(Term.ROW, row.value()));
        }
        if (isOffBoard(col.value())) {
            faults.add("/start/col", col.line(), offBoard(Term.COLUMN, col.value()));
        }
        long start = cellKey(row.value(), col.value());
        if (strict && start != NO_CELL && start != cellKey(1, 1)) {
            faults.add("/start", row.line(), Fault.of(FaultCode.NOT_IN_CONTEST, "start.contest"));
        }
    }

    private void checkGrowth() {
        if (strict && draft.growth != Growth.APPLES) {
            faults.add("/growth", draft.growthLine, Fault.of(FaultCode.NOT_IN_CONTEST, "growth.contest"));
        }
    }

    private void checkApples() {
        LocatedNumbers rows = draft.appleRows;
        LocatedNumbers cols = draft.appleCols;
        long start = cellKey(draft.startRow.value(), draft.startCol.value());
        long[] cells = new long[rows.size()];
        for (int i = 0; i < cells.length && !faults.isFull(); i++) {
            long row = rows.value(i);
            long col = cols.value(i);
            if (isOffBoard(row)) {
                faults.add("/apples/" + i + "/row", rows.line(i), offBoard(Term.ROW, row));
            }
            if (isOffBoard(col)) {
                faults.add("/apples/" + i + "/col", cols.line(i), offBoard(Term.COLUMN, col));
            }
            cells[i] = cellKey(row, col);
            if (cells[i] != NO_CELL && cells[i] == start) {
                faults.add("/apples/" + i, rows.line(i), Fault.of(FaultCode.APPLE_ON_START, "apple.onStart", row, col));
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
                long row = draft.appleRows.value(i);
                long col = draft.appleCols.value(i);
                Fault fault = Fault.of(FaultCode.DUPLICATE_APPLE, "apple.duplicate", row, col, first + 1);
                faults.add("/apples/" + i, draft.appleRows.line(i), fault);
            }
        }
    }

    private void checkTurnTimes() {
        LocatedNumbers times = draft.turnTimes;
        long previous = 0;
        for (int i = 0; i < times.size() && !faults.isFull(); i++) {
            long time = times.value(i);
            if (isOutside(time, 1, limits.maxTime())) {
                Fault fault = time == 0
                        ? Fault.of(FaultCode.OUT_OF_RANGE, "turn.atZero")
                        : pastLimit(Term.TIME, time, 1, limits.maxTime());
                faults.add("/turns/" + i + "/time", times.line(i), fault);
            } else if (time != UNKNOWN) {
                if (time <= previous) {
                    String key = time == previous ? "turn.sameTime" : "turn.earlierTime";
                    Fault fault = Fault.of(FaultCode.TIME_NOT_INCREASING, key, time, previous);
                    faults.add("/turns/" + i + "/time", times.line(i), fault);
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

    private static boolean isOutside(long value, long min, long max) {
        return value != UNKNOWN && (value < min || value > max);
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
