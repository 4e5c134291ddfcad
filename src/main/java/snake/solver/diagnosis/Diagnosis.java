package snake.solver.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.testcase.TestCase;

/**
 * What a solution's answers say about it.
 *
 * @param failed includes {@code crashed}
 * @param gamesToConclude how many games of the standard suite, and of those made to refute the explanations, are untried
 * @param counterexample null if all passed
 * @param likelyMistake only where there is no explanation
 * @param conditions when it fails, the simplest first; empty until the attempts support one, and beside a likely mistake
 * @param tellingCase the failed standard case whose purpose says most; only where no mistake is named or likely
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
