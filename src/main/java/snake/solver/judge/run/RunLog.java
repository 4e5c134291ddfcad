package snake.solver.judge.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.testcase.TestCase;

/**
 * Grades and indexes a program's runs so far. One log holds the runs that had the input in a file, and another holds
 * those that did not. If a game was run more than once, its latest run counts.
 */
public final class RunLog {
    private static final int HANG_FACTOR = 5;
    private static final Duration MIN_BROWSER_TIME_LIMIT = Duration.ofMillis(100);
    private static final Duration MIN_PROCESS_TIME_LIMIT = Duration.ofMillis(250);
    private static final Duration MIN_MARKED_TIME_LIMIT = Duration.ofSeconds(1);

    private record Key(Game game, @Nullable Purpose changeToTheInput) {
        static Key of(Purpose purpose, TestCase testCase) {
            return new Key(testCase.game(), purpose.changesTheInput() ? purpose : null);
        }
    }

    private final CheckSettings settings;
    private final boolean withFile;
    private final List<GradedRun> all = new ArrayList<>();
    private final Map<Key, GradedRun> latest = new LinkedHashMap<>();
    private final boolean printsExtra;
    private final boolean recursesEndlessly;
    private final boolean hangs;
    private final boolean stoppedTooEarly;

    /** A short game that takes longer than this is several times slower than any that the program has finished. */
    private final Duration hangThreshold;

    public RunLog(CheckSettings settings, List<CompletedRun> runs, boolean withFile) {
        this.settings = settings;
        this.withFile = withFile;
        // Games that the diagnosis asked for are left out, so that they cannot change how earlier runs are read.
        AnswerPosition position = AnswerPosition.bestFor(runs.stream()
                .filter(run -> run.plan().withFile() == withFile)
                .filter(run ->
                        run.plan().purpose() == Purpose.CASE || run.plan().purpose() == Purpose.PROBE)
                .toList());
        for (int index = 0; index < runs.size(); index++) {
            CompletedRun completed = runs.get(index);
            PlannedRun plan = completed.plan();
            RunDigest digest = completed.digest();
            if (plan.withFile() == withFile) {
                boolean stoppedEarly = digest.ending() == RunEnding.OUT_OF_TIME
                        && !plan.timeLimit().equals(settings.timeLimit());
                GradedRun run = new GradedRun(
                        index,
                        plan,
                        digest,
                        completed.usage(),
                        settings.limits().excessesOf(completed),
                        position.answerIn(digest),
                        stoppedEarly);
                all.add(run);
                latest.put(Key.of(plan.purpose(), plan.testCase()), run);
            }
        }
        printsExtra = all.stream().anyMatch(run -> run.shows(Symptom.EXTRA_OUTPUT));
        recursesEndlessly = all.stream()
                .anyMatch(run -> run.digest().ending() == RunEnding.OUT_OF_STACK
                        && !run.testCase().isLarge());
        hangs = all.stream()
                .filter(run -> !run.plan().purpose().changesTheInput())
                .anyMatch(run -> wasStopped(run)
                        && !run.stoppedEarly()
                        && !run.testCase().isLong());
        stoppedTooEarly = all.stream()
                .filter(GradedRun::stoppedEarly)
                .flatMap(run -> find(run.plan().purpose(), run.testCase()).stream())
                .anyMatch(rerun -> rerun.digest().ending() == RunEnding.EXITED);
        hangThreshold = all.stream()
                .filter(run -> run.digest().ending() == RunEnding.EXITED
                        && !run.testCase().isLong())
                .map(run -> Duration.ofMillis(run.digest().millis()).multipliedBy(HANG_FACTOR))
                .max(Comparator.naturalOrder())
                .orElse(settings.timeLimit().dividedBy(HANG_FACTOR));
        // An early stop that cannot be trusted is forgotten, so that its game is run again in full.
        latest.values().removeIf(run -> run.stoppedEarly() && !mayStopEarly());
    }

    public boolean withFile() {
        return withFile;
    }

    /** Returns every run, including those that a later run of the same game has replaced. */
    public List<GradedRun> all() {
        return all;
    }

    public Optional<GradedRun> find(Purpose purpose, TestCase testCase) {
        return Optional.ofNullable(latest.get(Key.of(purpose, testCase)));
    }

    public List<GradedRun> madeFor(Purpose purpose) {
        return latest.values().stream()
                .filter(run -> run.plan().purpose() == purpose)
                .toList();
    }

    /** Plans a run for each of these games, unless the game has already been run with the same input text. */
    public List<PlannedRun> planRuns(Purpose purpose, List<TestCase> games) {
        return games.stream()
                .filter(game -> find(purpose, game).isEmpty())
                .map(game -> new PlannedRun(purpose, game, withFile, timeLimitFor(purpose, game)))
                .toList();
    }

    /**
     * Returns the time limit of a run, which is shorter once the program is known to hang. A run that counts towards a
     * student's mark gets more time than the others, and the full time on a large game.
     */
    public Duration timeLimitFor(Purpose purpose, TestCase game) {
        if (!mayStopEarly() || game.isLong()) {
            return settings.timeLimit();
        }
        if (!settings.givesMarks()) {
            return shortTimeLimit(MIN_BROWSER_TIME_LIMIT);
        }
        if (purpose == Purpose.CASE && !game.isLarge()) {
            return shortTimeLimit(MIN_MARKED_TIME_LIMIT);
        }
        boolean mayCount = purpose == Purpose.CASE || (purpose == Purpose.PROBE && !settings.isSingleCase());
        return mayCount ? settings.timeLimit() : shortTimeLimit(MIN_PROCESS_TIME_LIMIT);
    }

    /** Returns whether a game that was stopped early did end when it was given the full time. */
    public boolean stoppedTooEarly() {
        return stoppedTooEarly;
    }

    /** Returns whether the program has had to be stopped in every run so far, before it printed the right answer. */
    public boolean hasOnlyHung() {
        return hangs && all.stream().allMatch(run -> wasStopped(run) && !run.printedRightAnswer());
    }

    /** Returns whether the program had to be stopped on a short game, which means an endless loop and not slowness. */
    public boolean hangs() {
        return hangs;
    }

    public boolean wasStopped(GradedRun run) {
        return run.digest().ending() != RunEnding.EXITED && !hitBrowserLimit(run) && !isHiddenByDebugPrints(run);
    }

    /**
     * Returns whether a limit of the browser ended the run, so that it says nothing about the program. A full stack
     * counts as such a limit unless it also occurred on a small game, where only endless recursion fills it.
     */
    public boolean hitBrowserLimit(GradedRun run) {
        return run.digest().ending().endsTheCheck()
                || (run.digest().ending() == RunEnding.OUT_OF_STACK && !recursesEndlessly);
    }

    /** Returns whether debug prints passed the output limit on a large game, which says nothing about the answer. */
    public boolean isHiddenByDebugPrints(GradedRun run) {
        return printsExtra
                && run.digest().ending() == RunEnding.TOO_MUCH_OUTPUT
                && run.testCase().isLarge();
    }

    private boolean mayStopEarly() {
        return hangs && !stoppedTooEarly;
    }

    private Duration shortTimeLimit(Duration minimum) {
        Duration wait = Collections.max(List.of(hangThreshold, minimum));
        return Collections.min(List.of(wait, settings.timeLimit()));
    }
}
