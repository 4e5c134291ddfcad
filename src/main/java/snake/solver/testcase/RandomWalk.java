package snake.solver.testcase;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.core.game.Turn;

/**
 * Makes up a game by steering a live snake. Blindly random turns end most games at a wall within seconds. This snake
 * dodges, so it lives to cross its own track and the cells of eaten apples.
 */
public final class RandomWalk {
    /** Once only this many turns are left, the snake bites itself if it can. */
    private static final int RECKLESS_TURNS = 3;

    private final Random random;
    private final int boardSize;
    private final Set<Cell> apples = new LinkedHashSet<>();
    private final Set<Cell> eaten = new HashSet<>();
    private final Deque<Cell> body = new ArrayDeque<>(List.of(Cell.TOP_LEFT));
    private final List<Turn> turns = new ArrayList<>();
    private Heading heading = Heading.EAST;
    /** Turns tend to go the same way, which makes loops. */
    private Direction habit = Direction.RIGHT;

    private long time;

    public RandomWalk(Random random, int boardSize, int appleCount) {
        this.random = random;
        this.boardSize = boardSize;
        while (apples.size() < appleCount) {
            apples.add(new Cell(1 + random.nextInt(boardSize), 1 + random.nextInt(boardSize)));
            apples.remove(Cell.TOP_LEFT);
        }
    }

    public Game play(int maxTurns) {
        while (turns.size() < maxTurns && isFree(heading)) {
            move();
            steer(maxTurns - turns.size() <= RECKLESS_TURNS);
        }
        if (turns.size() < maxTurns && random.nextBoolean()) {
            turns.add(new Turn(time + 1 + random.nextInt(20), habit));
        }
        return Game.of(boardSize, List.copyOf(apples), turns);
    }

    private void move() {
        time++;
        Cell head = ahead(heading);
        body.addFirst(head);
        boolean eats = apples.contains(head) && eaten.add(head);
        if (!eats) {
            body.removeLast();
        }
    }

    private void steer(boolean reckless) {
        if (random.nextInt(4) == 0) {
            habit = habit.opposite();
        }
        boolean wantsToTurn = !isFree(heading) || random.nextInt(2 + boardSize / 4) == 0;
        for (Direction side : List.of(habit, habit.opposite())) {
            Heading turned = heading.turn(side);
            if ((wantsToTurn && isFree(turned)) || (reckless && bites(turned))) {
                turns.add(new Turn(time, side));
                heading = turned;
                return;
            }
        }
    }

    private boolean isFree(Heading way) {
        return ahead(way).isOnBoard(boardSize) && !bites(way);
    }

    private boolean bites(Heading way) {
        return body.contains(ahead(way));
    }

    private Cell ahead(Heading way) {
        return body.getFirst().next(way);
    }
}
