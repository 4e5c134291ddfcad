package snake.core.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.core.game.Direction.RIGHT;

import java.util.List;
import org.junit.jupiter.api.Test;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Turn;

class TextBoardTest {
    private static final PlayedGame SMALL = Engine.play(
            Game.of(3, List.of(new Cell(1, 2), new Cell(2, 2), new Cell(3, 1)), List.of(new Turn(1, RIGHT))));

    @Test
    void startsWithAHeadAndEveryApple() {
        assertThat(TextBoard.draw(SMALL, 0)).isEqualTo("""
                    1 2 3
                  # # # # #
                1 # > @ . #
                2 # . @ . #
                3 # @ . . #
                  # # # # #
                """);
    }

    @Test
    void marksTheWallThatWasHitAndLeavesOutEatenApples() {
        assertThat(TextBoard.draw(SMALL, 4)).isEqualTo("""
                    1 2 3
                  # # # # #
                1 # . t . #
                2 # . o . #
                3 # @ v . #
                  # # X # #
                """);
    }

    @Test
    void turnsTheHeadTowardsTheBodyCellThatWasHit() {
        List<Turn> turns = List.of(new Turn(2, RIGHT), new Turn(3, RIGHT), new Turn(4, RIGHT));
        PlayedGame played = Engine.play(new Game(3, List.of(), turns, Cell.TOP_LEFT, Growth.ALWAYS));

        assertThat(TextBoard.draw(played, 5)).isEqualTo("""
                    1 2 3
                  # # # # #
                1 # t X o #
                2 # . ^ o #
                3 # . . . #
                  # # # # #
                """);
    }

    @Test
    void cropsAGiantBoardRoundTheHeadWithoutWalkingTheSnake() {
        List<Turn> turns = List.of(new Turn(999_999_999, RIGHT), new Turn(1_000_000_499, RIGHT));
        PlayedGame played = Engine.play(new Game(1_000_000_000, List.of(), turns, Cell.TOP_LEFT, Growth.ALWAYS));

        assertThat(TextBoard.draw(played, 1_000_000_500)).isEqualTo("""
                            999999996  999999997  999999998  999999999 1000000000
                       499          .          .          .          .          o          #
                       500          .          .          .          .          o          #
                       501          .          .          .          <          o          #
                       502          .          .          .          .          .          #
                       503          .          .          .          .          .          #
                """);
    }
}
