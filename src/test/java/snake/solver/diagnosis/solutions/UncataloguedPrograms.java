package snake.solver.diagnosis.solutions;

import static snake.solver.diagnosis.solutions.Source.GRID;
import static snake.solver.diagnosis.solutions.Source.SETS;
import static snake.solver.diagnosis.solutions.Source.TWO_LOOPS;

import java.util.List;

/** Programs whose bug has no name in the catalogue, each with the words that point at it. */
public final class UncataloguedPrograms {
    public record Uncatalogued(String bug, Source source, List<String> conditions) {
        Uncatalogued(String bug, Source source, String... conditions) {
            this(bug, source, List.of(conditions));
        }

        @Override
        public String toString() {
            return bug;
        }
    }

    private static final String TURN = "dir = (dir + side[next]) % 4;";
    private static final String SECOND_LOOP_MEAL = "boolean eats = board[r][c] == 1;";

    public static final Source SECOND_LOOP_DOES_NOT_GROW = TWO_LOOPS.with(SECOND_LOOP_MEAL, "boolean eats = false;");
    public static final Source SECOND_LOOP_SKIPS_ON_A_MEAL =
            TWO_LOOPS.with(SECOND_LOOP_MEAL, SECOND_LOOP_MEAL + " if (eats) time--;");

    public static final Source WRONG_LEFT_FROM_WEST = GRID.with(TURN, "dir = dir == 2 ? 3 : (dir + side[next]) % 4;");
    public static final Source SHALLOW_STACK =
            SETS.with("time++;", "if (++time >= 1000) throw new StackOverflowError();");

    public static final List<Uncatalogued> ALL = List.of(
            new Uncatalogued(
                    "the second loop does not grow", SECOND_LOOP_DOES_NOT_GROW, "apple is eaten after the last turn"),
            new Uncatalogued(
                    "the second loop moves twice on a meal",
                    SECOND_LOOP_SKIPS_ON_A_MEAL,
                    "when an apple is eaten after the last turn"),
            new Uncatalogued(
                    "the second loop ignores the body",
                    TWO_LOOPS.with("if (board[r][c] == 2) return time;", ""),
                    "when the snake hits itself after the last turn"),
            new Uncatalogued(
                    "the second loop keeps the tail",
                    TWO_LOOPS.with("if (!eats)", "if (false)"),
                    "the tail has left during the same straight run after the last turn"),
            new Uncatalogued(
                    "a collision ends only the inner loop",
                    TWO_LOOPS.with("|| board[r][c] == 2) return time;", "|| board[r][c] == 2) break;"),
                    "when the game ends while a turn is still to come"),
            new Uncatalogued(
                    "left from west leads north",
                    WRONG_LEFT_FROM_WEST,
                    "when the snake turns left (L) while heading west"),
            new Uncatalogued(
                    "a meal skips the turn",
                    GRID.with(TURN, "if (!ate) " + TURN),
                    "when a turn is due in the second in which an apple is eaten"),
            new Uncatalogued(
                    "the stack overflows", SHALLOW_STACK, "no answer when the game lasts at least 1,000 seconds"),
            new Uncatalogued(
                    "the board is an array of 100, used from 1",
                    TWO_LOOPS.with("new int[n + 1][n + 1]", "new int[100][100]"),
                    "when the largest row or column that the head reaches is at least 100"),
            new Uncatalogued(
                    "the turns are an array of N²",
                    SETS.with("new int[10001]", "new int[n * n + 1]")
                            .with("turnAt[time]", "time > n * n ? 0 : turnAt[time]"),
                    "when the time of the input's last turn is at least N²+1"),
            new Uncatalogued(
                    "only one digit of a time is read",
                    GRID.with(
                            "when[i] = Integer.parseInt(in.nextToken());", "when[i] = in.nextToken().charAt(0) - '0';"),
                    " is at least 10:"),
            new Uncatalogued(
                    "the first apple is taken for granted",
                    SETS.with("int[] turnAt", "apples.iterator().next(); int[] turnAt"),
                    "no answer unless the input has an apple"),
            new Uncatalogued(
                    "the last turn is dropped",
                    GRID.with("next < turns", "next < turns - 1"),
                    "when the last turn of the input is made"),
            new Uncatalogued(
                    "two walls are missing",
                    GRID.with("r < 0 || c < 0 || r >= n", "r < 0"),
                    "when the head hits the bottom wall",
                    "when the head hits the left wall"));

    private UncataloguedPrograms() {}
}
