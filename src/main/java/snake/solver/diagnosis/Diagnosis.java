package snake.solver.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.testcase.TestCase;

/**
 * A diagnosis says what a solution's answers reveal about it.
 *
 * @param failed how many attempts failed, including those that crashed
 * @param gamesToConclude how many games are still untried, of the standard suite and of those that test the
 *     explanations
 * @param counterexample the smallest failure, or null if all attempts passed
 * @param likelyMistake a mistake that explains many failures, given only if there is no full explanation
 * @param conditions when the solution fails, the simplest first; empty without enough evidence, or if a mistake is
 *     likely
 * @param tellingCase the failed standard case whose purpose says most; null if a mistake is named or likely
 * @param next the games worth running next, the most useful first; empty when there is nothing more to learn
 * @param searchCutShort whether the search ran out of its allowance of work, so that more explanations may fit
 */
public record Diagnosis(
        int passed,
        int failed,
        int crashed,
        int gamesToConclude,
        @Nullable GradedAttempt counterexample,
        List<Explanation> explanations,
        @Nullable LikelyMistake likelyMistake,
        List<FailureCondition> conditions,
        @Nullable TestCase tellingCase,
        List<Game> next,
        boolean searchCutShort) {

    static Diagnosis ofPasses(int passed, int gamesToConclude, List<Game> next) {
        return new Diagnosis(passed, 0, 0, gamesToConclude, null, List.of(), null, List.of(), null, next, false);
    }

    public boolean conclusive() {
        return gamesToConclude == 0;
    }

    public boolean allPassed() {
        return failed == 0;
    }
}
