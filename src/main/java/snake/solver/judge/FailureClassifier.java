package snake.solver.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.RunLog;
import snake.solver.judge.run.Symptom;
import snake.solver.testcase.TestCase;

/** Decides whether a program plays the game wrongly, or only has a problem with its input or output. */
final class FailureClassifier {
    /** A program that always prints this number or less may have read its input, and be dying in the first moves. */
    private static final long EARLY_DEATH = 2;

    private final List<GradedRun> cases;
    private final RunLog log;

    FailureClassifier(List<GradedRun> cases, RunLog log) {
        this.cases = cases;
        this.log = log;
    }

    /**
     * Returns whether every case got the right answer without a sanitizer error. Large games on which debug prints
     * exceeded the output limit are ignored.
     */
    boolean answersAreRight() {
        return cases.stream()
                .filter(run -> !log.isHiddenByDebugPrints(run))
                .allMatch(run -> run.hasRightAnswer() && !run.shows(Symptom.UNDEFINED_BEHAVIOR));
    }

    /** Returns the runs that {@link #inputProblem} needs and that have not been made yet. */
    List<PlannedRun> nextRuns() {
        return Stream.concat(
                        log.planRuns(Purpose.CRLF, gamesToTryWithCrlf()).stream(),
                        log
                                .planRuns(
                                        Purpose.EMPTY_INPUT,
                                        gameToTryWithoutInput().stream().toList())
                                .stream())
                .toList();
    }

    Optional<VerdictKind> inputProblem() {
        if (needsCrlf()) {
            return Optional.of(VerdictKind.NEEDS_CRLF);
        }
        boolean neverAnswers = cases.stream().allMatch(run -> run.answer() == null);
        return neverAnswers || ignoresInput() ? Optional.of(VerdictKind.NOT_PLAYING) : Optional.empty();
    }

    /** Returns whether debug prints hide the answer: most numbers that were picked are wrong, and none stands out. */
    boolean answerIsUnclear() {
        List<GradedRun> answered =
                cases.stream().filter(run -> run.answer() != null).toList();
        List<GradedRun> wrong =
                answered.stream().filter(run -> !run.hasRightAnswer()).toList();
        return 2 * wrong.size() > answered.size()
                && wrong.stream().allMatch(run -> run.shows(Symptom.EXTRA_OUTPUT))
                && !answered.stream().allMatch(run -> run.digest().answerStandsOut());
    }

    /** Returns whether a known mistake explains varying answers. A constant number may be only a debug print. */
    boolean isExplainedBy(Diagnosis diagnosis) {
        return !diagnosis.explanations().isEmpty()
                && cases.stream().map(GradedRun::answer).distinct().count() > 1;
    }

    private boolean needsCrlf() {
        List<TestCase> games = gamesToTryWithCrlf();
        return !games.isEmpty()
                && games.stream()
                        .allMatch(game -> log.find(Purpose.CRLF, game)
                                .filter(GradedRun::hasRightAnswer)
                                .isPresent());
    }

    /** Returns the first and the last failed case if most cases fail, and otherwise nothing. */
    private List<TestCase> gamesToTryWithCrlf() {
        List<TestCase> wrong = cases.stream()
                .filter(run -> !run.hasRightAnswer())
                .map(GradedRun::testCase)
                .toList();
        return 2 * wrong.size() > cases.size() && !log.hangs()
                ? Stream.of(wrong.get(0), wrong.get(wrong.size() - 1))
                        .distinct()
                        .toList()
                : List.of();
    }

    private boolean ignoresInput() {
        return gameToTryWithoutInput()
                .flatMap(game -> log.find(Purpose.EMPTY_INPUT, game))
                .filter(this::printedAsOnTheFirstCase)
                .isPresent();
    }

    private Optional<TestCase> gameToTryWithoutInput() {
        GradedRun first = cases.get(0);
        Long answer = first.answer();
        return answer != null && answer > EARLY_DEATH && cases.stream().allMatch(this::printedAsOnTheFirstCase)
                ? Optional.of(first.testCase())
                : Optional.empty();
    }

    private boolean printedAsOnTheFirstCase(GradedRun run) {
        return run.digest().hasSameResultAs(cases.get(0).digest());
    }
}
