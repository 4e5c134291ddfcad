package snake.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solution's answers say about it.
 *
 * @param failed includes {@code crashed}
 * @param conclusive whether the attempts cover the standard suite, as fewer answers fit many mistakes by chance; false
 *     too if the explanations rest on crashes alone and each leaves some unexplained
 * @param counterexample null if all passed
 * @param searchCutShort whether the search ran out of its allowance of work, so that more explanations may fit
 */
public record Diagnosis(
        int passed,
        int failed,
        int crashed,
        boolean conclusive,
        @Nullable GradedAttempt counterexample,
        List<Explanation> explanations,
        boolean searchCutShort) {

    public boolean allPassed() {
        return failed == 0;
    }
}
