package snake.cli.verdict;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snake.check.Diagnoser;
import snake.check.Diagnosis;
import snake.check.GradedAttempt;
import snake.check.Shrinker;
import snake.check.TestCase;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.Program;
import snake.game.Game;

/** Runs a program on every case, shrinks its most telling failure, and diagnoses it. */
public final class Examiner {
    /** A program that had to be stopped this often is not run again. */
    public static final int MOST_STOPS = 3;

    private static final int MOST_SHRINK_RUNS = 300;
    private static final Duration LONGEST_SHRINK = Duration.ofSeconds(15);

    private final Program program;
    private final Progress progress;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Game, Run> shrinkRuns = new HashMap<>();
    private Reading reading = Reading.LAST_LINE_THAT_IS_A_NUMBER;
    private int stops;

    private Examiner(Program program, Progress progress) {
        this.program = program;
        this.progress = progress;
    }

    public static Verdict examine(Program program, List<TestCase> cases, Progress progress) {
        Examiner examiner = new Examiner(program, progress);
        examiner.runAll(cases);
        examiner.chooseReading();
        return examiner.verdict(cases.size());
    }

    private void runAll(List<TestCase> cases) {
        while (runs.size() < cases.size() && stops < MOST_STOPS) {
            Run run = run(cases.get(runs.size()));
            runs.add(run);
            progress.caseRun(run.passed());
        }
        progress.casesDone();
    }

    private void chooseReading() {
        reading = Reading.thatSuits(runs);
        runs.replaceAll(run -> run.readAgain(reading));
    }

    private Verdict verdict(int caseCount) {
        List<Finding> findings = findings();
        int passed = (int) runs.stream().filter(Run::passed).count();
        int crashed = (int) runs.stream().filter(run -> run.attempt().crashed()).count();
        if (findings.isEmpty()) {
            boolean conclusive = Diagnoser.coverSuite(attempts());
            return new Verdict(
                    new Diagnosis(passed, 0, 0, conclusive, null, List.of(), List.of(), List.of(), false),
                    0,
                    findings,
                    null,
                    true);
        }
        Finding first = findings.get(0);
        boolean playsTheGame = crashed < runs.size()
                && first.symptom() != Symptom.SAME_ANSWER
                && first.symptom() != Symptom.EXTRA_OUTPUT;
        Run counterexample = playsTheGame ? shrink(first) : first.example();
        // An explanation must also fit what the program printed while it was being shrunk.
        Diagnosis ofAllRuns = Diagnoser.diagnose(attempts(), counterexample.attempt());
        Diagnosis diagnosis = new Diagnosis(
                passed,
                runs.size() - passed,
                crashed,
                ofAllRuns.conclusive(),
                counterexample.attempt(),
                playsTheGame ? ofAllRuns.explanations() : List.of(),
                ofAllRuns.conditions(),
                ofAllRuns.next(),
                ofAllRuns.searchCutShort());
        return new Verdict(diagnosis, caseCount - runs.size(), findings, counterexample, playsTheGame);
    }

    /** A number among debug prints may not be the answer, so it is called wrong only if it stands out or a mistake fits. */
    private List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(Finding.in(runs));
        boolean onlyAmongPrints = runs.stream()
                        .filter(run -> run.symptoms().contains(Symptom.WRONG_ANSWER))
                        .allMatch(run -> run.symptoms().contains(Symptom.EXTRA_OUTPUT))
                && !runs.stream()
                        .allMatch(run ->
                                Reading.endsInItsOnlyNumberLine(run.execution().output()));
        findings.removeIf(finding -> finding.symptom() == Symptom.WRONG_ANSWER
                && onlyAmongPrints
                && Diagnoser.diagnose(attempts(), finding.example().attempt()).explanations().stream()
                        .allMatch(explanation -> explanation.mistakes().contains("ENDS_AT_ONCE")));
        return findings;
    }

    private Run shrink(Finding finding) {
        if (stops < MOST_STOPS) {
            progress.shrinking();
        }
        long deadline = System.nanoTime() + LONGEST_SHRINK.toNanos();
        Game smallest = Shrinker.shrink(
                finding.example().testCase().game(),
                game -> {
                    Run run = run(TestCase.of("shrunk", game));
                    shrinkRuns.put(game, run);
                    return run.symptoms().contains(finding.symptom());
                },
                () -> stops < MOST_STOPS && shrinkRuns.size() < MOST_SHRINK_RUNS && System.nanoTime() - deadline < 0);
        return shrinkRuns.getOrDefault(smallest, finding.example());
    }

    private Run run(TestCase testCase) {
        Execution execution = program.run(testCase.input());
        if (execution.ending() != Ending.EXITED) {
            stops++;
        }
        return Run.of(testCase, execution, reading);
    }

    private List<GradedAttempt> attempts() {
        return Stream.concat(runs.stream(), shrinkRuns.values().stream())
                .map(Run::attempt)
                .toList();
    }
}
