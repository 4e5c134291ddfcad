package snake.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.core.game.Turn;

/** One rule a test. On a board, {@code >} is the snake at the start and {@code @} is an apple. */
class RulesTest {
    @Test
    void theSecondInWhichTheHeadLeavesTheBoardCounts() {
        PlayedGame played = play("""
                > . .
                . . .
                . . .
                """);

        assertThat(played.outcome()).isEqualTo(new Outcome(3, Cause.WALL, new Cell(1, 4), 1, 0));
    }

    @Test
    void aTurnComesAfterTheMoveOfItsSecond() {
        PlayedGame played = play("""
                > . .
                . . .
                . . .
                """, "1R");

        assertThat(played.stepAt(1))
                .isEqualTo(new Step(1, StepEvent.MOVE, new Cell(1, 2), Heading.EAST, 1, Direction.RIGHT, null));
        assertThat(played.stepAt(2).head()).isEqualTo(new Cell(2, 2));
    }

    @Test
    void aTurnInTheSecondOfTheCrashComesTooLate() {
        PlayedGame played = play("""
                > .
                . .
                """, "2R");

        assertThat(played.stepAt(2))
                .isEqualTo(new Step(2, StepEvent.CRASH, new Cell(1, 2), Heading.EAST, 1, null, new Cell(1, 3)));
    }

    @Test
    void theStartCellIsBodyUntilTheTailLeavesIt() {
        PlayedGame played = play("""
                > @
                @ @
                """, "1R", "2R", "3R");

        assertThat(played.outcome()).isEqualTo(new Outcome(4, Cause.BODY, new Cell(1, 1), 4, 3));
    }

    @Test
    void theHeadMovesBeforeTheTail() {
        PlayedGame played = play("""
                > @ @
                . @ .
                . . .
                """, "2R", "3R", "4R");

        assertThat(played.bodyAt(4)).containsExactly(new Cell(2, 2), new Cell(2, 3), new Cell(1, 3), new Cell(1, 2));
        assertThat(played.outcome()).isEqualTo(new Outcome(5, Cause.BODY, new Cell(1, 2), 4, 3));
    }

    @Test
    void anAppleIsEatenOnlyOnce() {
        PlayedGame played = play("""
                > @
                . .
                """, "1R", "2R", "3R", "4R", "5R");

        assertThat(played.stepAt(5).head()).isEqualTo(new Cell(1, 2));
        assertThat(played.mealTimes()).containsExactly(1L);
    }

    @Test
    void thereIsNothingAfterTheEndOrBehindTheTail() {
        PlayedGame played = play("""
                > .
                . .
                """);
        Iterator<Cell> body = played.bodyAt(1).iterator();

        assertThat(body.next()).isEqualTo(new Cell(1, 2));
        assertThatThrownBy(body::next).isInstanceOf(NoSuchElementException.class);
        assertThatThrownBy(() -> played.stepAt(3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(played.game().boardSize()).isEqualTo(2);
    }

    private static PlayedGame play(String board, String... turns) {
        List<String> rows = board.replace(" ", "").lines().toList();
        List<Cell> apples = new ArrayList<>();
        for (int row = 1; row <= rows.size(); row++) {
            for (int col = 1; col <= rows.size(); col++) {
                if (rows.get(row - 1).charAt(col - 1) == '@') {
                    apples.add(new Cell(row, col));
                }
            }
        }
        return Engine.play(Game.of(
                rows.size(),
                apples,
                List.of(turns).stream().map(RulesTest::turn).toList()));
    }

    private static Turn turn(String text) {
        long time = Long.parseLong(text.substring(0, text.length() - 1));
        return new Turn(time, text.endsWith("L") ? Direction.LEFT : Direction.RIGHT);
    }
}
