package snake.solver.diagnosis.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Turn;

/** Lists every game on the smallest boards that has a few turns, and a few apples on the snake's way. */
final class TinyBoards {
    /** Maps each board size to the maximum number of apples and turns together. */
    private static final Map<Integer, Integer> MAX_ITEMS = Map.of(2, 8, 3, 5, 4, 3);

    private final List<Game> games = new ArrayList<>();

    private TinyBoards() {}

    /** Returns the games, the smallest first. */
    static List<Game> everyGame() {
        TinyBoards small = new TinyBoards();
        for (int size = 2; MAX_ITEMS.containsKey(size); size++) {
            small.addTurn(Game.of(size, List.of(), List.of()), MAX_ITEMS.getOrDefault(size, 0));
        }
        return small.games.stream().sorted(GameSize.SMALLEST_FIRST).toList();
    }

    /**
     * Tries one more turn in each second of the last leg, and in the second of the collision, where it is never made.
     */
    private void addTurn(Game game, int items) {
        long endTime = Engine.play(game).endTime();
        long lastTurn =
                game.turnCount() == 0 ? 0 : game.turn(game.turnCount() - 1).time();
        for (long time = lastTurn + 1; time <= endTime && items > 0; time++) {
            for (Direction side : time < endTime ? List.of(Direction.values()) : List.of(Direction.RIGHT)) {
                Game longer = Game.of(game.boardSize(), List.of(), plus(game.turns(), new Turn(time, side)));
                addApples(longer, cellsEntered(longer), items - 1);
                addTurn(longer, items - 1);
            }
        }
    }

    private void addApples(Game game, List<Cell> cells, int items) {
        games.add(game);
        for (int i = 0; i < cells.size() && items > 0; i++) {
            Game fed = Game.of(game.boardSize(), plus(game.apples(), cells.get(i)), game.turns());
            addApples(fed, cells.subList(i + 1, cells.size()), items - 1);
        }
    }

    private static List<Cell> cellsEntered(Game game) {
        PlayedGame played = Engine.play(game);
        return Stream.iterate(1L, time -> time < played.endTime(), time -> time + 1)
                .map(time -> played.stepAt(time).head())
                .filter(cell -> !cell.equals(Cell.TOP_LEFT))
                .distinct()
                .toList();
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
