package snake.solver.testcase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import snake.core.engine.Cause;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.condition.Phase;
import snake.solver.diagnosis.solutions.UncataloguedPrograms;

class RandomCasesTest {
    @Test
    void theSeedFixesTheCasesAndALargerCountOnlyAddsToThem() {
        assertThat(RandomCases.generate(20, 7))
                .startsWith(RandomCases.generate(5, 7).toArray(TestCase[]::new));
        assertThat(RandomCases.generate(5, 7))
                .isNotEqualTo(RandomCases.generate(5, 8))
                .isNotEqualTo(RandomCases.generate(5, 7 + (1L << 48)));
        assertThat(RandomCases.generate(0, 7)).isEmpty();
    }

    @Test
    void everyCaseIsWithinTheContestsLimits() {
        assertThatCode(() -> RandomCases.generate(5000, Long.MIN_VALUE)
                        .forEach(testCase -> new Attempt(testCase.input(), testCase.game(), null)))
                .doesNotThrowAnyException();
    }

    @Test
    void theSnakeLivesToMeetItsBodyAndTheApplesThatItAte() {
        List<PlayedGame> games = RandomCases.generate(1000, 0).stream()
                .map(testCase -> Engine.play(testCase.game()))
                .toList();

        assertThat(games.stream()
                        .filter(game -> game.outcome().cause() == Cause.BODY)
                        .count())
                .isBetween(300L, 700L);
        assertThat(games.stream().filter(RandomCasesTest::returnsToAnApple).count())
                .isGreaterThan(500);
    }

    @Test
    void haveEachRuleBeforeTheLastTurnAndAfterIt() {
        List<TestCase> cases = RandomCases.generate(1000, 0);

        assertThat(RuleCoverage.RULES)
                .allSatisfy(
                        rule -> assertThat(RuleCoverage.phasesOf(rule, cases)).containsExactly(Phase.values()));
    }

    @Test
    void catchASecondLoopThatGetsAMealWrong() {
        List<TestCase> cases = RandomCases.generate(100, 0);

        assertThat(UncataloguedPrograms.SECOND_LOOP_DOES_NOT_GROW.compile().passes(cases))
                .isFalse();
        assertThat(UncataloguedPrograms.SECOND_LOOP_SKIPS_ON_A_MEAL.compile().passes(cases))
                .isFalse();
    }

    private static boolean returnsToAnApple(PlayedGame played) {
        Set<Cell> visited = new HashSet<>();
        for (long time = 0; time < played.endTime(); time++) {
            Cell head = played.stepAt(time).head();
            if (!visited.add(head) && played.game().apples().contains(head)) {
                return true;
            }
        }
        return false;
    }
}
