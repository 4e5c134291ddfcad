package snake.core.game;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Faults;
import snake.core.game.fault.Term;

/**
 * Checks the rules that make a game valid. The check stops at a hundred faults, whereas cascading {@code @Valid} over
 * 100,000 invalid apples would run out of memory.
 */
final class GameRules {
    private final Faults faults = new Faults();
    private final int boardSize;

    private GameRules(int boardSize) {
        this.boardSize = boardSize;
    }

    static List<Fault> faultsOf(int boardSize, List<Cell> apples, List<Turn> turns, Cell start) {
        GameRules rules = new GameRules(boardSize);
        rules.checkLimits(apples.size(), turns.size());
        if (rules.faults.isEmpty()) {
            rules.reportOffBoard(start, "/start");
            rules.checkApples(apples, start);
            rules.checkTurns(turns);
        }
        return rules.faults.toList();
    }

    /**
     * Repeats the constraints of {@link SimulationRequest}, since {@code @Valid} does not run on a batch, link or file.
     */
    private void checkLimits(int appleCount, int turnCount) {
        if (boardSize < Limits.MIN_BOARD_SIZE) {
            faults.add(Fault.tooLow(Term.BOARD_SIZE, boardSize, Limits.MIN_BOARD_SIZE)
                    .at("/boardSize"));
        }
        if (boardSize > Limits.MAX_BOARD_SIZE) {
            faults.add(Fault.tooHigh(Term.BOARD_SIZE, boardSize, Limits.MAX_BOARD_SIZE)
                    .at("/boardSize"));
        }
        if (appleCount > Limits.MAX_APPLES) {
            faults.add(
                    Fault.wrongCount(Term.APPLES, appleCount, Limits.MAX_APPLES).at("/apples"));
        }
        if (turnCount > Limits.MAX_TURNS) {
            faults.add(Fault.wrongCount(Term.TURNS, turnCount, Limits.MAX_TURNS).at("/turns"));
        }
    }

    private void checkApples(List<Cell> apples, Cell start) {
        Set<Long> repeated = repeatedCells(apples);
        Map<Long, Integer> firstOnCell = new HashMap<>();
        for (int i = 0; i < apples.size() && !faults.isFull(); i++) {
            Cell apple = apples.get(i);
            if (!apple.isOnBoard(boardSize)) {
                reportOffBoard(apple, "/apples/" + i);
            } else if (apple.equals(start)) {
                faults.add(Fault.of(FaultCode.APPLE_ON_START, "apple.onStart", apple.row(), apple.col())
                        .at("/apples/" + i));
            } else if (repeated.contains(key(apple))) {
                Integer first = firstOnCell.putIfAbsent(key(apple), i);
                if (first != null) {
                    faults.add(
                            Fault.of(FaultCode.DUPLICATE_APPLE, "apple.duplicate", apple.row(), apple.col(), first + 1)
                                    .at("/apples/" + i));
                }
            }
        }
    }

    /** Finds the cells with several apples. Sorting takes far less time and memory than a set of 100,000 cells. */
    private static Set<Long> repeatedCells(List<Cell> apples) {
        long[] keys = new long[apples.size()];
        Arrays.setAll(keys, i -> key(apples.get(i)));
        Arrays.sort(keys);
        Set<Long> repeated = new HashSet<>();
        for (int i = 1; i < keys.length; i++) {
            if (keys[i] == keys[i - 1]) {
                repeated.add(keys[i]);
            }
        }
        return repeated;
    }

    private static long key(Cell cell) {
        return (long) cell.row() << Integer.SIZE | Integer.toUnsignedLong(cell.col());
    }

    private void reportOffBoard(Cell cell, String pointer) {
        if (cell.row() < 1 || cell.row() > boardSize) {
            faults.add(offBoard(Term.ROW, cell.row()).at(pointer + "/row"));
        }
        if (cell.col() < 1 || cell.col() > boardSize) {
            faults.add(offBoard(Term.COLUMN, cell.col()).at(pointer + "/col"));
        }
    }

    private Fault offBoard(Term what, int value) {
        return Fault.of(FaultCode.OUT_OF_RANGE, "cell.offBoard", what, value, 1, boardSize);
    }

    private void checkTurns(List<Turn> turns) {
        long previous = 0;
        for (int i = 0; i < turns.size() && !faults.isFull(); i++) {
            long time = turns.get(i).time();
            if (time < 1 || time > Limits.MAX_TIME) {
                faults.add(timeOutOfRange(time).at("/turns/" + i + "/time"));
                continue;
            }
            if (time <= previous) {
                String key = time == previous ? "turn.sameTime" : "turn.earlierTime";
                faults.add(Fault.of(FaultCode.TIME_NOT_INCREASING, key, time, previous)
                        .at("/turns/" + i + "/time"));
            }
            previous = time;
        }
    }

    private static Fault timeOutOfRange(long time) {
        return time == 0
                ? Fault.of(FaultCode.OUT_OF_RANGE, "turn.atZero")
                : Fault.of(FaultCode.OUT_OF_RANGE, "number.outOfRange", Term.TIME, time, 1, Limits.MAX_TIME);
    }
}
