package snake.cli.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.diagnosis.Diagnosis;
import snake.diagnosis.Explanation;
import snake.diagnosis.FailureCondition;

/**
 * All that a check found.
 *
 * @param cases the runs of the cases, without those made while searching
 * @param skipped the cases left out because the program had to be stopped too often
 * @param diagnosis of the cases and the searched inputs together
 * @param counterexample the smallest failing run; null if all passed
 */
public record Verdict(
        Kind kind,
        List<Run> cases,
        int skipped,
        List<Finding> findings,
        Diagnosis diagnosis,
        @Nullable Run counterexample) {

    /** What the failures come down to. */
    public enum Kind {
        PASSED,
        /** It plays the game and gets some wrong. Only then do the diagnosis's explanations and conditions apply. */
        WRONG_GAME,
        /** It fails the inputs that the user chose. A few answers fit many mistakes by chance. */
        UNDIAGNOSED,
        /** Its answers are right, but it prints more. */
        ONLY_EXTRA_OUTPUT,
        /** It prints so many numbers that none can be taken for its answer. */
        ANSWER_UNCLEAR,
        /** It is right only if the lines of the input end in CR LF. */
        NEEDS_CRLF,
        /** It never answers, or never looks at the input. */
        NOT_PLAYING
    }

    public int total() {
        return cases.size() + skipped;
    }

    public int passed() {
        return (int) cases.stream().filter(Run::passed).count();
    }

    public int failed() {
        return cases.size() - passed();
    }

    public int crashed() {
        return (int) cases.stream().filter(run -> run.answer() == null).count();
    }

    public boolean shows(Symptom symptom) {
        return findings.stream().anyMatch(finding -> finding.symptom() == symptom);
    }

    /** Whether every number is right, and only a sanitizer objects. The diagnosis then took its faults for crashes. */
    public boolean hasOnlyFaults() {
        return kind == Kind.WRONG_GAME && counterexample != null && counterexample.hasRightAnswer();
    }

    /** Where the counterexample goes astray or meets a condition, or else where the first of the two games ends. */
    public long secondThatMatters(Run run) {
        long endTime = run.testCase().endTime();
        if (kind != Kind.WRONG_GAME) {
            return endTime;
        }
        List<Explanation> explanations = hasOnlyFaults() ? List.of() : diagnosis.explanations();
        for (Explanation explanation : explanations) {
            if (explanation.firstWrongSecond() != null) {
                return explanation.firstWrongSecond();
            }
        }
        for (FailureCondition condition : diagnosis.conditions()) {
            if (condition.firstSecond() != null && explanations.isEmpty()) {
                return condition.firstSecond();
            }
        }
        Long answer = run.answer();
        return explanations.isEmpty() && answer != null && answer > 0 ? Math.min(answer, endTime) : endTime;
    }
}
