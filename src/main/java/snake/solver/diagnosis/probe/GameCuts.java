package snake.solver.diagnosis.probe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Limits;
import snake.core.game.Turn;

/** Makes smaller valid games from a game, each by one cut, such as dropping some apples. Large cuts come first. */
final class GameCuts {
    /** Each kind and size of cut is made at most this often, so a long game has hundreds of cuts and not thousands. */
    private static final int MAX_CUTS = 12;

    private final int size;
    private final List<Cell> apples;
    private final List<Turn> turns;
    /** Holds the head's cell in each second that the snake survives. */
    private final List<Cell> path = new ArrayList<>();

    private final List<Game> games = new ArrayList<>();

    private GameCuts(Game game) {
        size = game.boardSize();
        apples = game.apples();
        turns = game.turns();
        PlayedGame played = Engine.play(game);
        for (long time = 0; time < played.endTime(); time++) {
            path.add(played.stepAt(time).head());
        }
    }

    static List<Game> of(Game game) {
        GameCuts smaller = new GameCuts(game);
        smaller.games.add(withoutIdleParts(game));
        for (int count = Math.max(game.appleCount(), game.turnCount()); count > 0; count /= 2) {
            smaller.dropApples(count);
            smaller.dropTurns(count);
        }
        smaller.moveWallsIn();
        for (int count = game.boardSize() / 2; count > 0; count /= 2) {
            smaller.closeUpLines(count);
        }
        smaller.bringLastTurnForward();
        return smaller.games;
    }

    /**
     * Returns the game without its uneaten apples, its unmade turns, and the rows and columns that it never reaches.
     */
    static Game withoutIdleParts(Game game) {
        GameCuts played = new GameCuts(game);
        Set<Cell> visited = new HashSet<>(played.path);
        int size = Limits.MIN_BOARD_SIZE;
        for (Cell cell : visited) {
            size = Math.max(size, Math.max(cell.row(), cell.col()));
        }
        long made = game.turns().stream()
                .filter(turn -> turn.time() < played.path.size())
                .count();
        return Game.of(
                size,
                game.apples().stream().filter(visited::contains).toList(),
                game.turns().subList(0, (int) Math.max(1, made)));
    }

    private void dropApples(int count) {
        for (int end = apples.size(); end > Math.max(0, apples.size() - MAX_CUTS * count); end -= count) {
            List<Cell> kept = new ArrayList<>(apples);
            kept.subList(Math.max(0, end - count), end).clear();
            offer(size, kept, turns);
        }
    }

    /** Drops turns alone, and also together with the seconds that lead up to them, which takes out whole laps. */
    private void dropTurns(int count) {
        for (int end = turns.size(); end > Math.max(0, turns.size() - MAX_CUTS * count); end -= count) {
            int start = Math.max(0, end - count);
            long seconds = turns.get(end - 1).time()
                    - (start == 0 ? 0 : turns.get(start - 1).time());
            for (long earlier : new long[] {seconds, 0}) {
                List<Turn> kept = new ArrayList<>(turns.subList(0, start));
                turns.subList(end, turns.size()).forEach(turn -> kept.add(earlier(turn, earlier)));
                offer(size, apples, kept);
            }
        }
    }

    private void moveWallsIn() {
        for (int cut = size - Limits.MIN_BOARD_SIZE; cut > 0; cut /= 2) {
            offer(size - cut, apples, turns);
        }
    }

    /** Merges rows or columns into the one before them, so that the route keeps its shape. */
    private void closeUpLines(int count) {
        for (int i = 1; i + count <= size; i += Math.max(count, 1 + size / MAX_CUTS)) {
            int kept = i;
            IntUnaryOperator squeeze = line -> line <= kept ? line : Math.max(kept, line - count);
            UnaryOperator<Cell> up = cell -> new Cell(squeeze.applyAsInt(cell.row()), cell.col());
            UnaryOperator<Cell> left = cell -> new Cell(cell.row(), squeeze.applyAsInt(cell.col()));
            closeUp(size - count, cell -> up.apply(left.apply(cell)));
            closeUp(size, left);
            closeUp(size, up);
        }
    }

    private void closeUp(int newSize, UnaryOperator<Cell> squeeze) {
        List<Turn> moved = new ArrayList<>();
        int time = 0;
        long lostSeconds = 0;
        for (Turn turn : turns) {
            for (; time < Math.min(turn.time(), path.size() - 1); time++) {
                if (squeeze.apply(path.get(time)).equals(squeeze.apply(path.get(time + 1)))) {
                    lostSeconds++;
                }
            }
            moved.add(earlier(turn, lostSeconds));
        }
        offer(newSize, apples.stream().map(squeeze).toList(), moved);
    }

    /** Moves the last turn earlier. A game needs one turn, so a turn that is never made cannot always be dropped. */
    private void bringLastTurnForward() {
        List<Turn> moved = new ArrayList<>(turns);
        Turn last = moved.remove(turns.size() - 1);
        for (long time : new long[] {path.size(), (last.time() + path.size()) / 2, last.time() - 1}) {
            offer(
                    size,
                    apples,
                    Stream.concat(moved.stream(), Stream.of(new Turn(time, last.direction())))
                            .toList());
        }
    }

    private void offer(int newSize, List<Cell> newApples, List<Turn> newTurns) {
        if (newSize >= Limits.MIN_BOARD_SIZE && !newTurns.isEmpty() && timesIncrease(newTurns)) {
            List<Cell> allowed = newApples.stream()
                    .filter(apple -> apple.isOnBoard(newSize) && !apple.equals(Cell.TOP_LEFT))
                    .distinct()
                    .toList();
            games.add(Game.of(newSize, allowed, newTurns));
        }
    }

    private static boolean timesIncrease(List<Turn> turns) {
        long previous = 0;
        for (Turn turn : turns) {
            if (turn.time() <= previous) {
                return false;
            }
            previous = turn.time();
        }
        return true;
    }

    private static Turn earlier(Turn turn, long seconds) {
        return new Turn(turn.time() - seconds, turn.direction());
    }
}
