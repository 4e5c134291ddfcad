package snake.solver.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snake.solver.judge.run.AnswerPosition;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.CompletedRun;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.RunLog;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/**
 * Judges a program from its runs so far, and keeps nothing between calls. The caller makes the runs in
 * {@link Verdict#nextRuns}, adds them to its list and asks again, until the verdict is final.
 */
public final class Judge {
    /** One output cannot show which of its numbers is the answer, so a check of a single case also runs these games. */
    private static final List<TestCase> GAMES_TO_LOCATE_THE_ANSWER = StandardSuite.cases().stream()
            .filter(game -> game.endTime() >= 9 && game.endTime() <= 15)
            .limit(10)
            .toList();

    private final CheckSettings settings;
    private final List<TestCase> cases;
    private final List<TestCase> furtherCases;

    /** The judge asks for {@code furtherCases} only if the program has answered all the other cases rightly. */
    public Judge(CheckSettings settings, List<TestCase> furtherCases) {
        this.settings = settings;
        this.cases = settings.chosenByUser() ? settings.cases() : withVariedCasesFirst(settings.cases());
        this.furtherCases = furtherCases;
    }

    public Verdict judge(List<CompletedRun> runs) {
        InputSourceProbe inputProbe = new InputSourceProbe(settings, runs);
        RunLog log = inputProbe.log();
        CaseResults results = caseResults(log);
        List<PlannedRun> nextRuns = runsBeforeTheDiagnosis(inputProbe, results, log);
        boolean browserGaveUp =
                runs.stream().anyMatch(run -> run.digest().ending().endsTheCheck());
        if (!nextRuns.isEmpty()) {
            VerdictKind soFar =
                    results.judged().stream().allMatch(GradedRun::passed) ? kindOfPass(log) : VerdictKind.UNDIAGNOSED;
            return new Verdict(soFar, settings, log, results, null, browserGaveUp ? List.of() : nextRuns);
        }
        DiagnosisRound round = new DiagnosisRound(settings, results, log);
        VerdictKind kind = classify(results, log, round);
        boolean goesOn = kind == VerdictKind.WRONG_GAME && !browserGaveUp;
        return new Verdict(kind, settings, log, results, round, goesOn ? round.nextRuns() : List.of());
    }

    private CaseResults caseResults(RunLog log) {
        CaseResults first = new CaseResults(cases, log, settings);
        return first.waiting().isEmpty() && new FailureClassifier(first.judged(), log).answersAreRight()
                ? new CaseResults(
                        Stream.concat(cases.stream(), furtherCases.stream()).toList(), log, settings)
                : first;
    }

    private List<PlannedRun> runsBeforeTheDiagnosis(InputSourceProbe inputProbe, CaseResults results, RunLog log) {
        List<PlannedRun> probes = inputProbe.nextRuns();
        if (!probes.isEmpty()) {
            // The page puts the input that failed last time first, so running it now shows at once if it is fixed.
            return Stream.concat(log.planRuns(Purpose.CASE, cases.subList(0, 1)).stream(), probes.stream())
                    .toList();
        }
        if (!results.waiting().isEmpty()) {
            return log.planRuns(Purpose.CASE, results.waiting());
        }
        Optional<TestCase> unconfirmed = results.unconfirmedStop();
        if (settings.givesMarks() && unconfirmed.isPresent()) {
            return List.of(new PlannedRun(Purpose.CASE, unconfirmed.get(), log.withFile(), settings.timeLimit()));
        }
        if (settings.isSingleCase() && results.judged().stream().anyMatch(Judge::hasSeveralPossibleAnswers)) {
            return log.hangs() ? List.of() : log.planRuns(Purpose.PROBE, GAMES_TO_LOCATE_THE_ANSWER);
        }
        FailureClassifier classifier = new FailureClassifier(results.judged(), log);
        return settings.chosenByUser() || classifier.answersAreRight() ? List.of() : classifier.nextRuns();
    }

    private VerdictKind classify(CaseResults results, RunLog log, DiagnosisRound round) {
        FailureClassifier classifier = new FailureClassifier(results.judged(), log);
        if (results.judged().stream().allMatch(GradedRun::passed)) {
            return kindOfPass(log);
        }
        if (classifier.answersAreRight()) {
            return results.judged().stream().allMatch(run -> run.excesses().isEmpty())
                    ? VerdictKind.ONLY_EXTRA_OUTPUT
                    : VerdictKind.OVER_LIMIT;
        }
        if (settings.chosenByUser()) {
            return classifier.answerIsUnclear() ? VerdictKind.ANSWER_UNCLEAR : VerdictKind.UNDIAGNOSED;
        }
        // Once the diagnosis has asked for games of its own, their answers must not make the verdict unclear again.
        boolean unclear = classifier.answerIsUnclear()
                && log.madeFor(Purpose.SEARCH).isEmpty()
                && !classifier.isExplainedBy(round.diagnosis());
        return classifier.inputProblem().orElse(unclear ? VerdictKind.ANSWER_UNCLEAR : VerdictKind.WRONG_GAME);
    }

    private static VerdictKind kindOfPass(RunLog log) {
        if (log.all().stream().anyMatch(log::hitBrowserLimit)) {
            return VerdictKind.BROWSER_LIMIT;
        }
        return log.withFile() ? VerdictKind.NEEDS_FILE : VerdictKind.PASSED;
    }

    private static boolean hasSeveralPossibleAnswers(GradedRun run) {
        return run.digest().succeeded() && AnswerPosition.mattersFor(run.digest());
    }

    /**
     * Moves two cases with different endings forward, behind the first case. The page gives a program up after three
     * hangs, so those three cases should differ.
     */
    private static List<TestCase> withVariedCasesFirst(List<TestCase> cases) {
        return Stream.of(cases.subList(0, 1), InputSourceProbe.GAMES, cases)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
