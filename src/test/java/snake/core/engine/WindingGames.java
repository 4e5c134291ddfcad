package snake.core.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Heading;
import snake.core.game.Turn;

/**
 * Random games whose snake steers round walls and itself until it is trapped or its time is up. Uniformly random turns
 * would hit a wall at once, and prove little.
 */
final class WindingGames {
    private WindingGames() {}

    static Game next(Random random, int largestBoard, int longestSteering) {
        int size = 2 + random.nextInt(largestBoard - 1);
        Cell start = new Cell(1 + random.nextInt(size), 1 + random.nextInt(size - 1));
        Growth growth = random.nextInt(4) == 0 ? Growth.ALWAYS : Growth.APPLES;
        List<Cell> apples = scatter(random, size, start);
        double restlessness = random.nextDouble();

        Set<Cell> uneaten = new HashSet<>(apples);
        Deque<Cell> snake = new ArrayDeque<>(List.of(start));
        List<Turn> turns = new ArrayList<>();
        Heading heading = Heading.EAST;
        for (int time = 1, last = random.nextInt(longestSteering); time <= last; time++) {
            Cell head = snake.getFirst().next(heading);
            if (!isFree(head, size, snake)) {
                break;
            }
            snake.addFirst(head);
            if (!uneaten.remove(head) && growth == Growth.APPLES) {
                snake.removeLast();
            }
            if (!isFree(head.next(heading), size, snake) || random.nextDouble() < restlessness) {
                Direction side = random.nextBoolean() ? Direction.LEFT : Direction.RIGHT;
                side = isFree(head.next(heading.turn(side)), size, snake) ? side : side.opposite();
                turns.add(new Turn(time, side));
                heading = heading.turn(side);
            }
        }
        return new Game(size, apples, turns, start, growth);
    }

    private static boolean isFree(Cell cell, int size, Deque<Cell> snake) {
        return cell.isOnBoard(size) && !snake.contains(cell);
    }

    private static List<Cell> scatter(Random random, int size, Cell start) {
        double density = Math.pow(random.nextDouble(), 2);
        List<Cell> apples = new ArrayList<>();
        for (int i = 0; i < size * size; i++) {
            Cell cell = new Cell(1 + i / size, 1 + i % size);
            if (!cell.equals(start) && random.nextDouble() < density) {
                apples.add(cell);
            }
        }
        Collections.shuffle(apples, random);
        return apples;
    }
}
