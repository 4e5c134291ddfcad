package snake.cli.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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

    Attempts(List<Run> cases) {
        printsExtra = cases.stream().anyMatch(run -> run.shows(Symptom.EXTRA_OUTPUT));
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

    /**
     * A run in which a sanitizer found a fault counts by its number, since the fault seldom changes that. It counts as a
     * crash where there is no other failure, and where only that lets a mistake be named.
     */
    Diagnosis diagnose(List<Run> allRuns) {
        List<Run> runs = allRuns.stream().filter(run -> !isBuriedInPrints(run)).toList();
        if (runs.stream().allMatch(Run::hasRightAnswer)) {
            return diagnose(runs, Attempts::answerIfSound);
        }
        Diagnosis byNumbers = diagnose(runs, Run::answer);
        List<Run> wrong = Finding.showing(Symptom.WRONG_ANSWER, runs);
        long faulty = wrong.stream()
                .filter(run -> run.shows(Symptom.UNDEFINED_BEHAVIOR))
                .count();
        if (!byNumbers.explanations().isEmpty() || faulty == 0 || faulty == wrong.size()) {
            return byNumbers;
        }
        Diagnosis bySoundRuns = diagnose(runs, Attempts::answerIfSound);
        return bySoundRuns.explanations().isEmpty() ? byNumbers : bySoundRuns;
    }

    /** Debug prints pass the output limit on a large game. That says nothing about the rules. */
    boolean isBuriedInPrints(Run run) {
        return printsExtra && isFloodOnALargeGame(run);
    }

    static boolean isFloodOnALargeGame(Run run) {
        return run.shows(Symptom.ENDLESS_OUTPUT)
                && (Run.isLong(run.testCase()) || run.testCase().game().boardSize() > LARGE_BOARD);
    }

    private static Diagnosis diagnose(List<Run> runs, Function<Run, @Nullable Long> answer) {
        return Diagnoser.diagnose(runs.stream()
                .map(run -> new Attempt(run.testCase().input(), run.testCase().game(), answer.apply(run)))
                .toList());
    }

    private static @Nullable Long answerIfSound(Run run) {
        return run.shows(Symptom.UNDEFINED_BEHAVIOR) ? null : run.answer();
    }
}
