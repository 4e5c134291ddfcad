package snake.core.engine;

import static snake.core.game.Direction.LEFT;
import static snake.core.game.Direction.RIGHT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Heading;
import snake.core.game.Turn;

/** Games that make simple engines quadratic. In each, the snake lives through all its turns. */
public enum Shape {
    /** Winds inward and never shrinks, so every earlier leg is body and surrounds the head. */
    SPIRAL {
        @Override
        Game draw(Pen pen, int n, int scale) {
            int side = (n / 2 + 2) * 2 * scale;
            for (int leg = 0; leg < n; leg++) {
                pen.forward(side - Math.max(0, (leg - 1) / 2) * 2 * scale)
                        .apple()
                        .turn(RIGHT);
            }
            return pen.game(side + 1, Growth.ALWAYS);
        }
    },
    /** Grows to n + 1 cells, then laps a square that is barely longer. */
    LAPS {
        @Override
        Game draw(Pen pen, int n, int scale) {
            int side = n / 4 + 1;
            for (int leg = 0; leg < n; leg++) {
                pen.forwardOverApples(side, n).turn(RIGHT);
            }
            return pen.game(side + 1, Growth.APPLES);
        }
    },
    /** Laps a comb, so that the body lies on a third of all legs and each of them is run again. */
    COMB_LAPS {
        @Override
        Game draw(Pen pen, int n, int scale) {
            int teeth = n / 12;
            int depth = 5;
            for (int lap = 0; lap < 3; lap++) {
                pen.forwardOverApples(2 * teeth - 1, n).turn(RIGHT).forwardOverApples(1, n);
                for (int tooth = 1; tooth <= teeth; tooth++) {
                    pen.forwardOverApples(depth, n)
                            .turn(RIGHT)
                            .forwardOverApples(1, n)
                            .turn(RIGHT);
                    pen.forwardOverApples(depth, n);
                    if (tooth < teeth) {
                        pen.turn(LEFT).forwardOverApples(1, n).turn(LEFT);
                    }
                }
                pen.forward(1).turn(RIGHT);
            }
            return pen.game(2 * teeth + depth, Growth.APPLES);
        }
    },
    /** Turns in every second, with an apple on every cell. */
    STAIRCASE {
        @Override
        Game draw(Pen pen, int n, int scale) {
            for (int leg = 0; leg < n; leg++) {
                pen.forward(1).apple().turn(leg % 2 == 0 ? RIGHT : LEFT);
            }
            return pen.game(n * scale, Growth.APPLES);
        }
    },
    /** Runs along one row again and again. Half of the row's apples are eaten at once, and half never. */
    CROWDED_ROW {
        @Override
        Game draw(Pen pen, int n, int scale) {
            int length = n / 2 * scale;
            for (int i = 1; i <= n; i++) {
                pen.apples.add(new Cell(1, 1 + i * scale));
            }
            for (int leg = 0; leg < n; leg++) {
                pen.forward(leg % 2 == 0 ? length : 1).turn(RIGHT);
            }
            return pen.game(n * scale + 1, Growth.APPLES);
        }
    };

    /** At this scale 100,000 turns nearly fill the largest board. */
    public static final int GIANT = 9_999;

    /** A game of about n apples and n turns, with n a multiple of 4. {@code scale} stretches what can be stretched. */
    public Game game(int n, int scale) {
        return draw(new Pen(), n, scale);
    }

    abstract Game draw(Pen pen, int n, int scale);

    static final class Pen {
        private final List<Cell> apples = new ArrayList<>();
        private final List<Turn> turns = new ArrayList<>();
        private Cell head = Cell.TOP_LEFT;
        private Heading heading = Heading.EAST;
        private long time;

        Pen forward(int cells) {
            head = new Cell(head.row() + cells * heading.rowStep(), head.col() + cells * heading.colStep());
            time += cells;
            return this;
        }

        /** Puts an apple on each cell until there are {@code most}. */
        Pen forwardOverApples(int cells, int most) {
            int withApples = Math.min(cells, most - apples.size());
            for (int i = 0; i < withApples; i++) {
                forward(1).apple();
            }
            return forward(cells - withApples);
        }

        Pen apple() {
            apples.add(head);
            return this;
        }

        Pen turn(Direction direction) {
            turns.add(new Turn(time, direction));
            heading = heading.turn(direction);
            return this;
        }

        /** Shuffles the apples, as sorted ones would flatter the engine. */
        Game game(int boardSize, Growth growth) {
            Collections.shuffle(apples, new Random(1));
            return new Game(boardSize, apples, turns, Cell.TOP_LEFT, growth);
        }
    }
}
