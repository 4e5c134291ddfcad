package snake.solver.judge;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.GradedAttempt;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.RunLog;
import snake.solver.testcase.TestCase;

/**
 * Diagnoses the runs so far, and plans the games that the diagnosis wants next. The rounds go on until it wants no more
 * games, or until they have taken too long.
 */
final class DiagnosisRound {
    private static final Duration MAX_RUNNING_TIME = Duration.ofSeconds(90);

    /**
     * The {@code check} command allows more time while the diagnosis is not yet conclusive, so that a slow program or a
     * busy machine still gets a result.
     */
    private static final Duration MAX_TIME_TO_CONCLUDE = Duration.ofMinutes(10);

    /** A program may hang this often, because each such run gets only a fraction of the time limit. */
    private static final int MAX_HANGS = 100;

    private final CheckSettings settings;
    private final RunLog log;
    private final List<GradedRun> runs;
    private final Diagnosis diagnosis;
    private final boolean followsTheSanitizer;

    DiagnosisRound(CheckSettings settings, CaseResults cases, RunLog log) {
        this.settings = settings;
        this.log = log;
        runs = Stream.concat(AttemptSelection.sample(cases.judged()).stream(), log.madeFor(Purpose.SEARCH).stream())
                .distinct()
                .filter(run -> !log.hitBrowserLimit(run))
                .toList();
        AttemptSelection.Result result = AttemptSelection.diagnose(runs, log);
        diagnosis = result.diagnosis();
        followsTheSanitizer = result.followsTheSanitizer();
    }

    Diagnosis diagnosis() {
        return diagnosis;
    }

    boolean followsTheSanitizer() {
        return followsTheSanitizer;
    }

    List<GradedRun> runs() {
        return runs;
    }

    /** Returns the run that the diagnosis chose as its counterexample. */
    Optional<GradedRun> counterexample() {
        GradedAttempt attempt = diagnosis.counterexample();
        return runs.stream()
                .filter(run -> attempt != null && run.testCase().game().equals(attempt.game()))
                .findFirst();
    }

    List<PlannedRun> nextRuns() {
        // A long game would only be stopped once more, but short games can still show a mistake in a slow program.
        boolean skipsLongGames = log.hangs() || stops() >= CaseResults.MAX_STOPS;
        List<TestCase> games = diagnosis.next().stream()
                .map(game -> TestCase.of("searched", game))
                .filter(game -> !(skipsLongGames && game.isLong()))
                .toList();
        List<PlannedRun> plans = mayGoOn() ? log.planRuns(Purpose.SEARCH, games) : List.of();
        return plans.isEmpty() ? rerunOfEarlyStop() : plans;
    }

    /** Plans a full-length run of a counterexample that was stopped early, before it is reported as a timeout. */
    private List<PlannedRun> rerunOfEarlyStop() {
        return counterexample()
                .filter(GradedRun::stoppedEarly)
                .map(run -> new PlannedRun(Purpose.SEARCH, run.testCase(), log.withFile(), settings.timeLimit()))
                .stream()
                .toList();
    }

    private boolean mayGoOn() {
        long millis = log.madeFor(Purpose.SEARCH).stream()
                .mapToLong(run -> run.digest().millis())
                .sum();
        boolean mustConclude = !diagnosis.conclusive() && settings.runner() != CheckSettings.Runner.BROWSER;
        Duration allowed = mustConclude ? MAX_TIME_TO_CONCLUDE : MAX_RUNNING_TIME;
        return !log.stoppedTooEarly() && stopsLeft() > 0 && millis < allowed.toMillis();
    }

    int stopsLeft() {
        return MAX_HANGS - stops();
    }

    private int stops() {
        return (int) runs.stream().filter(log::wasStopped).count();
    }
}
