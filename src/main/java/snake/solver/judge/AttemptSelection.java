package snake.solver.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.RunLog;
import snake.solver.judge.run.Symptom;

/** Chooses which of a program's runs go to the diagnosis as attempts, and which answer each one counts for. */
final class AttemptSelection {
    /** This many cases are enough to describe a failure, and they leave room among the attempts for searched games. */
    private static final int CASES_KEPT = 300;

    private static final int LATER_FAILURES_KEPT = 50;

    private AttemptSelection() {}

    /** Returns the first cases, and some of the failures among the later ones. */
    static List<GradedRun> sample(List<GradedRun> cases) {
        List<GradedRun> sample = new ArrayList<>(cases.subList(0, Math.min(cases.size(), CASES_KEPT)));
        cases.stream()
                .skip(CASES_KEPT)
                .filter(run -> !run.hasRightAnswer() || run.shows(Symptom.UNDEFINED_BEHAVIOR))
                .limit(LATER_FAILURES_KEPT)
                .forEach(sample::add);
        return sample;
    }

    /**
     * Diagnoses the runs. A run with undefined behaviour normally counts for the number that it printed, since such a
     * fault seldom changes the number. It counts as a crash if no answer is wrong, or if only that lets a mistake be
     * named.
     */
    static Diagnosis diagnose(List<GradedRun> allRuns, RunLog log) {
        List<GradedRun> runs = allRuns.stream()
                .filter(run ->
                        !log.isHiddenByDebugPrints(run) && run.testCase().game().isContestGame())
                .toList();
        if (runs.stream().allMatch(GradedRun::hasRightAnswer)) {
            return diagnoseBy(AttemptSelection::answerWithoutSanitizerError, runs);
        }
        Diagnosis byNumbers = diagnoseBy(GradedRun::answer, runs);
        List<GradedRun> wrong =
                runs.stream().filter(run -> run.shows(Symptom.WRONG_ANSWER)).toList();
        long faulty = wrong.stream()
                .filter(run -> run.shows(Symptom.UNDEFINED_BEHAVIOR))
                .count();
        if (!byNumbers.explanations().isEmpty() || faulty == 0 || faulty == wrong.size()) {
            return byNumbers;
        }
        Diagnosis byCleanRuns = diagnoseBy(AttemptSelection::answerWithoutSanitizerError, runs);
        return byCleanRuns.explanations().isEmpty() ? byNumbers : byCleanRuns;
    }

    private static Diagnosis diagnoseBy(Function<GradedRun, @Nullable Long> answer, List<GradedRun> runs) {
        return Diagnoser.diagnose(runs.stream()
                .map(run -> new Attempt(run.testCase().input(), run.testCase().game(), answer.apply(run)))
                .toList());
    }

    private static @Nullable Long answerWithoutSanitizerError(GradedRun run) {
        return run.shows(Symptom.UNDEFINED_BEHAVIOR) ? null : run.answer();
    }
}
