package snake.solver.testcase;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.core.game.Turn;

/**
 * Writes a game by walking it, so that a case reads like what happens in it. {@code Route.on(2).walk("*R*R*R")} eats
 * three apples with a right turn after each, and so runs into its tail.
 */
public final class Route {
    private final int boardSize;
    private final List<Cell> apples = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private Cell head = Cell.TOP_LEFT;
    private Heading heading = Heading.EAST;
    private long time;

    private Route(int boardSize) {
        this.boardSize = boardSize;
    }

    public static Route on(int boardSize) {
        return new Route(boardSize);
    }

    /**
     * Walks the steps: a dot is a move, a star is a move onto a new apple, L and R are turns, and spaces are ignored.
     */
    public Route walk(String steps) {
        for (int i = 0; i < steps.length(); i++) {
            switch (steps.charAt(i)) {
                case '.' -> move();
                case '*' -> apples.add(move());
                case 'L' -> turns.add(new Turn(time, turn(Direction.LEFT)));
                case 'R' -> turns.add(new Turn(time, turn(Direction.RIGHT)));
                case ' ' -> {}
                default -> throw new IllegalArgumentException("Not a step: " + steps.charAt(i));
            }
        }
        return this;
    }

    Route go(int seconds) {
        return walk(".".repeat(seconds));
    }

    Route eat(int count) {
        return walk("*".repeat(count));
    }

    Route repeat(int times, Consumer<Route> steps) {
        for (int i = 0; i < times; i++) {
            steps.accept(this);
        }
        return this;
    }

    /** Adds an apple that need not lie on the snake's way. */
    Route apple(int row, int col) {
        apples.add(new Cell(row, col));
        return this;
    }

    /** Adds a turn for a later second, by which the game should be over. */
    public Route lateTurn(long second) {
        turns.add(new Turn(second, Direction.LEFT));
        return this;
    }

    public Game game() {
        return Game.of(boardSize, apples, turns);
    }

    TestCase named(String name) {
        return TestCase.of(name, game());
    }

    private Cell move() {
        time++;
        head = head.next(heading);
        return head;
    }

    private Direction turn(Direction direction) {
        heading = heading.turn(direction);
        return direction;
    }
}
