package snake.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.engine.Cause;
import snake.engine.Engine;
import snake.format.ContestText;
import snake.game.Game;

class ShrinkerTest {
    @Test
    void shrinksABiteOnALargeBoardToTheSmallestBite() {
        Game smallest =
                Shrinker.shrink(StandardSuite.named("many-digits").game(), ShrinkerTest::bitesItself, () -> true);

        assertThat(bitesItself(smallest)).isTrue();
        assertThat(smallest.boardSize()).isLessThanOrEqualTo(5);
        assertThat(smallest.appleCount()).isEqualTo(3);
    }

    @Test
    void shrinksTheLongestGameToJustPastTheLengthThatFails() {
        Game smallest = Shrinker.shrink(
                StandardSuite.named("longest-game").game(),
                game -> Engine.play(game).endTime() > 1000,
                () -> true);

        assertThat(Engine.play(smallest).endTime()).isBetween(1001L, 1100L);
        assertThat(smallest.appleCount()).isZero();
    }

    @Test
    void triesOnlyContestGamesThatAreNoLongerAndEachOnce() {
        for (TestCase start : RandomCases.generate(20, 3)) {
            List<Attempt> tried = new ArrayList<>();
            Shrinker.shrink(
                    start.game(),
                    game -> tried.add(new Attempt(ContestText.of(game), game, null)) && bitesItself(game),
                    () -> tried.size() < 200);

            assertThat(tried)
                    .hasSizeBetween(1, 200)
                    .doesNotHaveDuplicates()
                    .allMatch(
                            attempt -> attempt.input().length() <= start.input().length());
        }
    }

    @Test
    void keepsTheGameIfNothingSmallerFails() {
        Game game = StandardSuite.named("back-to-start").game();

        assertThat(Shrinker.shrink(game, ShrinkerTest::bitesItself, () -> true)).isEqualTo(game);
    }

    private static boolean bitesItself(Game game) {
        return Engine.play(game).outcome().cause() == Cause.BODY;
    }
}
