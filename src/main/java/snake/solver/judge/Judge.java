package snake.solver.judge;

import java.util.List;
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
 * Judges a program from its runs so far. The caller makes the trials of a {@link Ruling}, adds them to its runs and asks
 * again, until the ruling is final. Nothing is kept between calls.
 */
public final class Judge {
    /** In one output, any number may be the right one by chance. These games show where the answer stands. */
    private static final List<TestCase> GAMES_TO_PLACE_THE_ANSWER = StandardSuite.cases().stream()
            .filter(game -> game.endTime() >= 9 && game.endTime() <= 15)
            .limit(10)
            .toList();

    private final CheckSettings setup;
    private final List<TestCase> cases;
    private final List<TestCase> furtherCases;

    /** The further cases are run only if all the answers before them are right. */
    public Judge(CheckSettings setup, List<TestCase> furtherCases) {
        this.setup = setup;
        this.cases = setup.chosenByUser() ? setup.cases() : withEachKindEarly(setup.cases());
        this.furtherCases = furtherCases;
    }

    public Ruling rule(List<CompletedRun> runs) {
        InputSourceProbe opening = new InputSourceProbe(setup, runs);
        Ruling ruling = rule(opening, opening.log());
        boolean browserGaveUp =
                runs.stream().anyMatch(run -> run.digest().ending().endsTheCheck());
        return browserGaveUp ? new Ruling(ruling.verdict(), List.of(), 0) : ruling;
    }

    private Ruling rule(InputSourceProbe opening, RunLog log) {
        CaseResults results = caseResults(log);
        List<PlannedRun> trials = trialsBeforeTheDiagnosis(opening, results, log);
        if (!trials.isEmpty()) {
            VerdictKind soFar =
                    results.judged().stream().allMatch(GradedRun::passed) ? kindOfPass(log) : VerdictKind.UNDIAGNOSED;
            return new Ruling(new Verdict(soFar, setup, log, results, null), trials, 1);
        }
        DiagnosisRound search = new DiagnosisRound(setup, results, log);
        VerdictKind kind = classify(results, log, search);
        return new Ruling(
                new Verdict(kind, setup, log, results, search),
                kind == VerdictKind.WRONG_GAME ? search.nextTrials() : List.of(),
                search.stopsAllowed());
    }

    private CaseResults caseResults(RunLog log) {
        CaseResults first = new CaseResults(cases, log);
        return first.waiting().isEmpty() && new FailureClassifier(first.judged(), log).answersAreRight()
                ? new CaseResults(
                        Stream.concat(cases.stream(), furtherCases.stream()).toList(), log)
                : first;
    }

    private List<PlannedRun> trialsBeforeTheDiagnosis(InputSourceProbe opening, CaseResults results, RunLog log) {
        List<PlannedRun> probes = opening.nextTrials();
        if (!probes.isEmpty()) {
            // The first case may be the one that failed last time, and then the solver hears of it at once.
            return Stream.concat(log.trialsFor(Purpose.CASE, cases.subList(0, 1)).stream(), probes.stream())
                    .toList();
        }
        if (!results.waiting().isEmpty()) {
            return log.trialsFor(Purpose.CASE, results.waiting());
        }
        if (setup.isSingleCase() && results.judged().stream().anyMatch(Judge::hasSeveralPossibleAnswers)) {
            return log.hangs() ? List.of() : log.trialsFor(Purpose.PROBE, GAMES_TO_PLACE_THE_ANSWER);
        }
        FailureClassifier classifier = new FailureClassifier(results.judged(), log);
        return setup.chosenByUser() || classifier.answersAreRight() ? List.of() : classifier.nextTrials();
    }

    private VerdictKind classify(CaseResults results, RunLog log, DiagnosisRound search) {
        FailureClassifier classifier = new FailureClassifier(results.judged(), log);
        if (results.judged().stream().allMatch(GradedRun::passed)) {
            return kindOfPass(log);
        }
        if (classifier.answersAreRight()) {
            return VerdictKind.ONLY_EXTRA_OUTPUT;
        }
        if (setup.chosenByUser()) {
            return classifier.answerIsUnclear() ? VerdictKind.ANSWER_UNCLEAR : VerdictKind.UNDIAGNOSED;
        }
        // Once the search has begun, its answers must not take the verdict back.
        boolean unclear = classifier.answerIsUnclear()
                && log.madeFor(Purpose.SEARCH).isEmpty()
                && !classifier.isExplainedBy(search.diagnosis());
        return classifier.troubleWithInput().orElse(unclear ? VerdictKind.ANSWER_UNCLEAR : VerdictKind.WRONG_GAME);
    }

    private static VerdictKind kindOfPass(RunLog log) {
        if (log.all().stream().anyMatch(log::isBeyondTheBrowser)) {
            return VerdictKind.BROWSER_LIMIT;
        }
        return log.withFile() ? VerdictKind.NEEDS_FILE : VerdictKind.PASSED;
    }

    private static boolean hasSeveralPossibleAnswers(GradedRun run) {
        return run.digest().succeeded() && AnswerPosition.mattersFor(run.digest());
    }

    /** A program that hangs is given up after three cases, so those are of three kinds. The first keeps its place. */
    private static List<TestCase> withEachKindEarly(List<TestCase> cases) {
        return Stream.of(cases.subList(0, 1), InputSourceProbe.GAMES, cases)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
