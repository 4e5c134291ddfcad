package snake.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.core.game.Turn;

/** Games too long for the plain simulator, with answers worked out from their geometry. */
class GiantGamesTest {
    private static final int N = 100_000;
    private static final int MAX_BOARD_SIZE = 1_000_000_000;

    @ParameterizedTest
    @EnumSource
    void theSnakeLivesThroughEveryTurnOfEachShape(Shape shape) {
        Game game = shape.game(N, Shape.GIANT);

        assertThat(game.appleCount()).isEqualTo(N);
        assertThat(game.turnCount()).isBetween(N - 4, N);
        assertThat(Engine.play(game).endTime()).isGreaterThan(lastTurnTime(game));
    }

    @Test
    void theSpiralEndsOnItsOwnPreviousRing() {
        Game game = Shape.SPIRAL.game(N, Shape.GIANT);
        int gap = 2 * Shape.GIANT;
        // Each of the N / 4 rings starts one gap lower, so the last turn heads east along this row.
        int row = 1 + N / 4 * gap;
        // The last ring's east side lies this many gaps inside the board's last column.
        int col = game.boardSize() - (N / 4 - 1) * gap;
        // The last leg would be three gaps long, and the ring before it lies one gap further.
        long endTime = lastTurnTime(game) + 4L * gap;

        Outcome outcome = Engine.play(game).outcome();

        assertThat(endTime).isGreaterThan(10_000_000_000_000L);
        assertThat(outcome).isEqualTo(new Outcome(endTime, Cause.BODY, new Cell(row, col), endTime, N));
    }

    @Test
    void aSecondInTheMiddleOfTrillionsIsLookedUp() {
        long length = N / 2L * Shape.GIANT;
        long lap = 2 * length + 2;

        Step step = Engine.play(Shape.CROWDED_ROW.game(N, Shape.GIANT)).stepAt(12_345 * lap + length + 1 + 7);

        assertThat(step.head()).isEqualTo(new Cell(2, (int) length + 1 - 7));
        assertThat(step.heading()).isEqualTo(Heading.WEST);
        assertThat(step.length()).isEqualTo(N / 2 + 1);
    }

    @Test
    void aTurnAtTheLatestTimeIsIgnoredOnTheLargestBoard() {
        Game game = Game.of(
                MAX_BOARD_SIZE,
                List.of(new Cell(1, MAX_BOARD_SIZE)),
                List.of(new Turn(1_000_000_000_000_000L, Direction.LEFT)));

        assertThat(Engine.play(game).outcome())
                .isEqualTo(new Outcome(MAX_BOARD_SIZE, Cause.WALL, new Cell(1, MAX_BOARD_SIZE + 1), 2, 1));
    }

    @Test
    void aSumOfLengthsPastALongIsCapped() {
        PlayedGame played = Engine.play(Shape.SPIRAL.game(N, Shape.GIANT));

        assertThat(played.totalLength(0, played.endTime())).isEqualTo(Long.MAX_VALUE);
    }

    private static long lastTurnTime(Game game) {
        return game.turn(game.turnCount() - 1).time();
    }
}
