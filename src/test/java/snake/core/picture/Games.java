package snake.core.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Heading;
import snake.core.game.Turn;

/** Games that are worth drawing. */
final class Games {
    private Games() {}

    /** Starts anywhere, turns often and mostly keeps off the walls, so that it ends in either way. */
    static PlayedGame wander(int size, int appleCount, Growth growth, Random random) {
        List<Cell> cells = shuffledCells(size, random);
        List<Turn> turns = new ArrayList<>();
        Cell head = cells.get(0);
        Heading heading = Heading.EAST;
        for (int time = 1; time < 150; time++) {
            head = head.next(heading);
            if (!head.next(heading).isOnBoard(size) || random.nextInt(3) == 0) {
                Direction side = random.nextBoolean() ? Direction.LEFT : Direction.RIGHT;
                side = head.next(heading.turn(side)).isOnBoard(size) ? side : side.opposite();
                turns.add(new Turn(time, side));
                heading = heading.turn(side);
            }
        }
        return Engine.play(new Game(size, cells.subList(1, 1 + appleCount), turns, cells.get(0), growth));
    }

    /** Goes twice through every cell of a board of even size: to and fro down the rows, and back up column 1. */
    static PlayedGame tour(int size, int appleCount, Random random) {
        List<Turn> turns = new ArrayList<>();
        for (long start : new long[] {0, (long) size * size}) {
            for (int row = 1; row < size; row++) {
                Direction side = row % 2 == 1 ? Direction.RIGHT : Direction.LEFT;
                long rowEnd = start + row * (size - 1L);
                turns.add(new Turn(rowEnd, side));
                turns.add(new Turn(rowEnd + 1, side));
            }
            turns.add(new Turn(start + size * (size - 1L) + 1, Direction.RIGHT));
            turns.add(new Turn(start + (long) size * size, Direction.RIGHT));
        }
        List<Cell> apples = shuffledCells(size, random);
        apples.remove(Cell.TOP_LEFT);
        return Engine.play(Game.of(size, apples.subList(0, appleCount), turns));
    }

    static List<Cell> cells(int size) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < size * size; i++) {
            cells.add(new Cell(i / size + 1, i % size + 1));
        }
        return cells;
    }

    private static List<Cell> shuffledCells(int size, Random random) {
        List<Cell> cells = cells(size);
        Collections.shuffle(cells, random);
        return cells;
    }
}
