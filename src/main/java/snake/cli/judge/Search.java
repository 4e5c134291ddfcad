package snake.cli.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snake.cli.process.Cores;
import snake.diagnosis.Diagnosis;
import snake.diagnosis.GradedAttempt;
import snake.game.Game;
import snake.testcase.TestCase;

/** The diagnosis's loop: runs the inputs that it asks for next, until it asks for none or they cost too much. */
final class Search {
    private static final Duration MOST_RUNNING_TIME = Duration.ofSeconds(90);
    /** A slow program, or a busy machine, must not leave open what a few more games would settle. */
    private static final Duration MOST_TIME_TO_CONCLUDE = Duration.ofMinutes(10);
    /** Each costs a fraction of the time limit. */
    private static final int MOST_HANGS = 100;

    private final CaseRunner runner;
    private final Attempts attempts;
    private final Cores cores;
    private final List<Run> sample;
    private final List<Run> searched = new ArrayList<>();
    private final Set<Game> tried = new HashSet<>();
    private Diagnosis diagnosis;

    Search(CaseRunner runner, List<Run> cases, Cores cores) {
        this.runner = runner;
        this.cores = cores;
        this.attempts = new Attempts(cases);
        this.sample = Attempts.sample(cases);
        sample.forEach(run -> tried.add(run.testCase().game()));
        this.diagnosis = diagnose();
    }

    void run(Progress progress) {
        Duration start = runner.timeSpent();
        int round = 0;
        for (List<TestCase> batch = nextBatch(); !batch.isEmpty() && mayGoOn(start); batch = nextBatch()) {
            progress.searching(round++);
            if (runner.hangs()) {
                runner.runImpatiently(batch, run -> recordAndGoOn(run, start));
            } else {
                runner.run(batch, run -> recordAndGoOn(run, start) && !runner.hangs());
            }
            diagnosis = diagnose();
        }
        if (runner.hangs()) {
            confirmHang();
        }
        if (round > 0) {
            progress.searchDone();
        }
    }

    Diagnosis diagnosis() {
        return diagnosis;
    }

    List<Run> searched() {
        return searched;
    }

    /** The run that the diagnosis holds to be the most telling failure. */
    Optional<Run> counterexample() {
        GradedAttempt attempt = diagnosis.counterexample();
        return allRuns().stream()
                .filter(run -> attempt != null && run.testCase().game().equals(attempt.game()))
                .findFirst();
    }

    private List<TestCase> nextBatch() {
        return diagnosis.next().stream()
                .filter(game -> !tried.contains(game))
                .map(game -> TestCase.of("searched", game))
                .filter(testCase -> !(runner.hangs() && Run.isLong(testCase)))
                .toList();
    }

    private boolean recordAndGoOn(Run run, Duration start) {
        searched.add(run);
        tried.add(run.testCase().game());
        return mayGoOn(start);
    }

    private boolean mayGoOn(Duration start) {
        long stops = allRuns().stream().filter(Run::ranOut).count();
        Duration allowed = diagnosis.conclusive() ? MOST_RUNNING_TIME : MOST_TIME_TO_CONCLUDE;
        return stops < (runner.hangs() ? MOST_HANGS : Judge.MOST_STOPS)
                && runner.timeSpent().minus(start).compareTo(allowed) < 0;
    }

    /** An input is shown as a time-out only after the whole time limit. If it does end, the search was too hasty. */
    private void confirmHang() {
        Optional<Run> unconfirmed =
                counterexample().filter(run -> run.shows(Symptom.TIME_LIMIT) && searched.contains(run));
        if (unconfirmed.isEmpty()) {
            return;
        }
        TestCase testCase = unconfirmed.get().testCase();
        Run patient = runner.runAlone(testCase, testCase.input());
        if (patient.ranOut()) {
            searched.set(searched.indexOf(unconfirmed.get()), patient);
        } else {
            searched.clear();
            diagnosis = diagnose();
        }
    }

    private Diagnosis diagnose() {
        return cores.run(() -> attempts.diagnose(allRuns()));
    }

    private List<Run> allRuns() {
        List<Run> runs = new ArrayList<>(sample);
        runs.addAll(searched);
        return runs;
    }
}
