package snake.cli.judge;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.diagnosis.Attempt;
import snake.diagnosis.Diagnoser;
import snake.diagnosis.Diagnosis;

/** Decides what the diagnosis is told of a program's runs. */
final class Attempts {
    /** So many cases pin a failure down, and leave the search its share of the attempts. */
    private static final int CASES_KEPT = 300;

    private static final int LATER_FAILURES_KEPT = 50;
    private static final int LARGE_BOARD = 20;

    private final boolean printsExtra;
    private final boolean onlySanitizersObject;

    Attempts(List<Run> cases) {
        printsExtra = cases.stream().anyMatch(run -> run.shows(Symptom.EXTRA_OUTPUT));
        onlySanitizersObject = cases.stream().allMatch(run -> run.hasRightAnswer() || isBuriedInPrints(run));
    }

    /** The first cases, and some failures from among the rest. */
    static List<Run> sample(List<Run> cases) {
        List<Run> sample = new ArrayList<>(cases.subList(0, Math.min(cases.size(), CASES_KEPT)));
        cases.stream()
                .skip(CASES_KEPT)
                .filter(run -> !run.hasRightAnswer() || run.shows(Symptom.UNDEFINED_BEHAVIOR))
                .limit(LATER_FAILURES_KEPT)
                .forEach(sample::add);
        return sample;
    }

    Diagnosis diagnose(List<Run> runs) {
        List<Attempt> attempts = runs.stream()
                .filter(run -> !isBuriedInPrints(run))
                .map(run -> new Attempt(run.testCase().input(), run.testCase().game(), answerOf(run)))
                .toList();
        return Diagnoser.diagnose(attempts);
    }

    /** Debug prints pass the output limit on a large game. That says nothing about the rules. */
    boolean isBuriedInPrints(Run run) {
        return printsExtra && isFloodOnALargeGame(run);
    }

    static boolean isFloodOnALargeGame(Run run) {
        return run.shows(Symptom.ENDLESS_OUTPUT)
                && (Run.isLong(run.testCase()) || run.testCase().game().boardSize() > LARGE_BOARD);
    }

    /** A sanitizer's fault counts as a crash only if there is no other failure, whose pattern it would blur. */
    private @Nullable Long answerOf(Run run) {
        return onlySanitizersObject && run.shows(Symptom.UNDEFINED_BEHAVIOR) ? null : run.answer();
    }
}
