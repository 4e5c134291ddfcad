package snake.cli.verdict;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.check.Diagnosis;
import snake.check.Explanation;

/**
 * All that a check found.
 *
 * @param diagnosis counts the cases, and not the runs made while shrinking
 * @param skipped the cases left out because the program had to be stopped too often
 * @param counterexample the first finding's example, shrunk; null if all passed
 * @param playsTheGame false if the failure has nothing to do with the rules, as when the program does not compile
 */
public record Verdict(
        Diagnosis diagnosis,
        int skipped,
        List<Finding> findings,
        @Nullable Run counterexample,
        boolean playsTheGame) {

    /** Where the counterexample goes astray if that is known, or else where the first of the two games ends. */
    public long secondThatMatters(Run run) {
        for (Explanation explanation : diagnosis.explanations()) {
            if (explanation.firstWrongSecond() != null) {
                return explanation.firstWrongSecond();
            }
        }
        Long answer = run.attempt().answer();
        long endTime = run.testCase().endTime();
        return diagnosis.explanations().isEmpty() && answer != null && answer > 0 ? Math.min(answer, endTime) : endTime;
    }
}
