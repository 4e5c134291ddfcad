package snake.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.Game;

/**
 * What a solution's answers say about it.
 *
 * @param failed includes {@code crashed}
 * @param conclusive whether the attempts cover the standard suite, and the games made to refute the explanations
 * @param counterexample null if all passed
 * @param conditions when it fails, the simplest first; empty until the attempts support one
 * @param next the games worth running next, the most useful first; empty when there is nothing more to learn
 * @param searchCutShort whether the search ran out of its allowance of work, so that more explanations may fit
 */
public record Diagnosis(
        int passed,
        int failed,
        int crashed,
        boolean conclusive,
        @Nullable GradedAttempt counterexample,
        List<Explanation> explanations,
        List<FailureCondition> conditions,
        List<Game> next,
        boolean searchCutShort) {

    public boolean allPassed() {
        return failed == 0;
    }
}
