package snake.cli.check.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program;
import snake.core.format.text.TextGame;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Turn;
import snake.solver.judge.Programs;
import snake.solver.judge.run.RunEnding;

class DebugPrintsTest {
    private enum Bug {
        NONE,
        TURNS_EARLY,
        TURNS_ONLY_RIGHT,
        NEVER_GROWS,
        APPLES_STAY,
        PASSES_THROUGH_ITSELF
    }

    /** The arguments of a format: the second, row and column from 1, from 0, the length, the heading, and the snake with and without a bracket. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %2$d %3$d %6$d                     | (0,2) | 2 2 1 <--
            t=%1$d head=(%4$d, %5$d) len=%6$d  | (-1,1) | t=2 head=(1, 1) len=1 <--
            %7$d %6$d [%4$d, %5$d]             | (-1,1) | 1 1 [1, 1] <--
            """)
    void marksTheFirstHeadThatIsOffHoweverItIsCounted(String format, String right, String marked) {
        assertThat(report(Bug.TURNS_ONLY_RIGHT, format))
                .contains(
                        marked,
                        "Your prints first differ in second 2: in the line marked <--, the head should be at " + right);
    }

    @Test
    void saysWherePrintsStopAndThatItCouldCompareOnlyTheHead() {
        assertThat(report(Bug.TURNS_EARLY, "%1$d: %2$d %3$d"))
                .contains("second 1, going by the head alone: they have stopped, and the head should go on to (1,2)");
    }

    @Test
    void findsTheHeadAtTheEndOfAListThatGrows() {
        assertThat(report(Bug.PASSES_THROUGH_ITSELF, "%1$d %8$s")).contains("differ in second 4", "should be over");
    }

    @Test
    void doesNotSayThatPrintsHaveStoppedWhereTheyOnlyGrewLonger() {
        assertThat(report(Bug.APPLES_STAY, "%1$d %9$s"))
                .contains("[APPLE_STAYS]")
                .doesNotContain("stopped");
    }

    @Test
    void marksALengthThatIsOff() {
        assertThat(report(Bug.NEVER_GROWS, "%2$d %3$d %6$d"))
                .contains("1 2 1 <--", "differ in second 1: in the line marked <--, the length should be 2");
    }

    @Test
    void marksTheLineOfASecondThatShouldHaveEndedTheGame() {
        assertThat(report(Bug.PASSES_THROUGH_ITSELF, "%1$d: x=%3$d y=%2$d"))
                .contains("4: x=1 y=1 <--", "differ in second 4", "should be over");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%1$d %7$d", "%1$d %2$d", "%6$d %1$d %7$d", "0 0 0", "moved", "%3$d %2$d"})
    void saysNothingOfPrintsThatItCannotMatch(String format) {
        assertThat(report(Bug.TURNS_EARLY, format)).doesNotContain("<--", "differ in");
    }

    @Test
    void marksALineFarDownALongGame() {
        Program turnsLate = (input, limit) -> play(input.replace("70 L", "71 L"), Bug.NONE, "%2$d %3$d %6$d");

        CheckResult result = Programs.check("a.py", turnsLate, Programs.onlyGame("100 0 2 5 D 70 L"), Locale.ENGLISH);

        assertThat(text(result)).contains("71 (66,7) 1 | | 67 6 1 <--", "differ in second 71");
    }

    private static String report(Bug bug, String format) {
        return text(Programs.check("a.py", input -> play(input, bug, format)));
    }

    private static String text(CheckResult result) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ReportContext context = new ReportContext(
                Locale.ENGLISH, "http://page/", result.report().total(), false);
        new TextReport(context, new PrintStream(out, true, UTF_8)).print(result);
        return out.toString(UTF_8).replaceAll("\\s+", " ");
    }

    /** Prints a line after each move that the snake survives. */
    private static Execution play(String input, Bug bug, String format) {
        Game game = TextGame.readContestInput(input);
        Set<Cell> apples = new HashSet<>(bug == Bug.NEVER_GROWS ? List.of() : game.apples());
        Map<Long, Integer> turns = new HashMap<>();
        for (Turn turn : game.turns()) {
            turns.put(
                    turn.time() - (bug == Bug.TURNS_EARLY ? 1L : 0L),
                    turn.direction() == Direction.LEFT && bug != Bug.TURNS_ONLY_RIGHT ? 3 : 1);
        }
        Deque<Cell> snake = new ArrayDeque<>(List.of(new Cell(1, 1)));
        StringBuilder prints = new StringBuilder();
        int heading = 0;
        for (long time = 1; ; time++) {
            heading = (heading + turns.getOrDefault(time - 1, 0)) % 4;
            int row = snake.getFirst().row() + List.of(0, 1, 0, -1).get(heading);
            int col = snake.getFirst().col() + List.of(1, 0, -1, 0).get(heading);
            boolean hitsItself = bug != Bug.PASSES_THROUGH_ITSELF && snake.contains(new Cell(row, col));
            if (hitsItself || Math.min(row, col) < 1 || Math.max(row, col) > game.boardSize()) {
                return new Execution(RunEnding.EXITED, 0, time + "\n", prints.toString());
            }
            snake.addFirst(new Cell(row, col));
            if (!(bug == Bug.APPLES_STAY ? apples.contains(snake.getFirst()) : apples.remove(snake.getFirst()))) {
                snake.removeLast();
            }
            List<Cell> tailFirst = new ArrayList<>(snake);
            Collections.reverse(tailFirst);
            String cells = tailFirst.toString();
            prints.append(format.formatted(
                            time, row, col, row - 1, col - 1, snake.size(), heading, cells, cells.replace("[", "")))
                    .append('\n');
        }
    }
}
