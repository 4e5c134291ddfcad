package snake.diagnosis.probe;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snake.format.text.ContestText;
import snake.game.Game;
import snake.testcase.RandomCases;
import snake.testcase.TestCase;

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
