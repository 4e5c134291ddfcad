package snake.core.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Heading;

/** The four stages of docs/rules-and-formats.md, second by second. It shares no logic with the engine, and is never tuned. */
final class PlainSimulator {
    private static final List<Heading> CLOCKWISE = List.of(Heading.EAST, Heading.SOUTH, Heading.WEST, Heading.NORTH);
    private static final int[] ROW_STEP = {0, 1, 0, -1};
    private static final int[] COL_STEP = {1, 0, -1, 0};

    record Second(Step step, List<Cell> body) {}

    record History(Outcome outcome, List<Long> meals, List<Second> seconds) {}

    private PlainSimulator() {}

    static History play(Game game) {
        Set<Cell> apples = new HashSet<>(game.apples());
        Map<Long, Direction> turns = new HashMap<>();
        game.turns().forEach(turn -> turns.put(turn.time(), turn.direction()));
        Deque<Cell> snake = new ArrayDeque<>(List.of(game.start()));
        List<Long> meals = new ArrayList<>();
        List<Second> seconds = new ArrayList<>();
        seconds.add(new Second(
                new Step(0, StepEvent.START, game.start(), Heading.EAST, 1, null, null), List.copyOf(snake)));

        int way = 0;
        for (long time = 1; ; time++) {
            // 1. Move.
            Cell head = snake.getFirst();
            Cell next = new Cell(head.row() + ROW_STEP[way], head.col() + COL_STEP[way]);

            // 2. Crash.
            boolean wall = Math.min(next.row(), next.col()) < 1 || Math.max(next.row(), next.col()) > game.boardSize();
            if (wall || snake.contains(next)) {
                Step crash = new Step(time, StepEvent.CRASH, head, CLOCKWISE.get(way), snake.size(), null, next);
                seconds.add(new Second(crash, List.copyOf(snake)));
                Cause cause = wall ? Cause.WALL : Cause.BODY;
                return new History(new Outcome(time, cause, next, snake.size(), meals.size()), meals, seconds);
            }

            // 3. Eat or follow.
            snake.addFirst(next);
            boolean ate = apples.remove(next);
            if (ate) {
                meals.add(time);
            } else if (game.growth() == Growth.APPLES) {
                snake.removeLast();
            }

            // 4. Turn.
            Direction turn = turns.get(time);
            Step step = new Step(
                    time, ate ? StepEvent.EAT : StepEvent.MOVE, next, CLOCKWISE.get(way), snake.size(), turn, null);
            seconds.add(new Second(step, List.copyOf(snake)));
            if (turn != null) {
                way = (way + (turn == Direction.RIGHT ? 1 : 3)) % 4;
            }
        }
    }
}
