package snake.game;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules that hold across the members of a game. */
final class GameRules {
    private final Faults faults = new Faults();
    private final int boardSize;

    private GameRules(int boardSize) {
        // Where the size is itself at fault, cells are held to the largest board.
        this.boardSize = isBoardSize(boardSize) ? boardSize : Limits.MAX_BOARD_SIZE;
    }

    static List<Fault> faultsOf(SimulationRequest game) {
        GameRules rules = new GameRules(game.boardSize());
        rules.reportOffBoard(game.start(), "/start");
        rules.checkApples(game.apples(), game.start());
        rules.checkTurns(game.turns());
        return rules.faults.toList();
    }

    static boolean isBoardSize(int size) {
        return size >= Limits.MIN_BOARD_SIZE && size <= Limits.MAX_BOARD_SIZE;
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

    /** Sorting takes a fraction of the time and memory that a set of 100,000 cells would. */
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
