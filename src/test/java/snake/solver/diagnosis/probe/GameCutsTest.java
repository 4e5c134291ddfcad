package snake.solver.diagnosis.probe;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snake.core.format.text.ContestText;
import snake.core.game.Game;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.TestCase;

class GameCutsTest {
    @Test
    void cutsOfAGameAreContestGamesAndSizeIsTheLengthOfTheText() {
        for (TestCase testCase : RandomCases.generate(20, 3)) {
            assertThat(GameCuts.of(testCase.game()))
                    .isNotEmpty()
                    .allMatch(Game::isContestGame)
                    .allMatch(game ->
                            GameSize.textLength(game) == ContestText.of(game).length());
        }
    }
}
