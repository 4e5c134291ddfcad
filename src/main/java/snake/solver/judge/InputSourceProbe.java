package snake.solver.judge;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.CompletedRun;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunDigest.Flag;
import snake.solver.judge.run.RunLog;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/**
 * Plans the first runs of a check, which find out whether the program reads standard input or a file. The program first
 * gets standard input alone, because some programs also write their output to a file when they find input.txt. It is
 * offered a file only if neither answer is right and the answers do not differ.
 */
final class InputSourceProbe {
    private static final TestCase INTO_A_WALL = StandardSuite.named("meals-after-last-turn");
    private static final TestCase INTO_THE_BODY = StandardSuite.named("into-the-body");

    /** These two games end in different ways and in different seconds, so one bug seldom stops both. */
    static final List<TestCase> GAMES = List.of(INTO_A_WALL, INTO_THE_BODY);

    private final List<TestCase> games;
    private final RunLog withoutFile;
    private final RunLog withFile;

    InputSourceProbe(CheckSettings settings, List<CompletedRun> runs) {
        games = settings.runner() == CheckSettings.Runner.COMMAND ? List.of() : GAMES;
        withoutFile = new RunLog(settings, runs, false);
        withFile = new RunLog(settings, runs, true);
    }

    /** Returns the probing runs that are still needed. There are none once it is known where the program reads. */
    List<PlannedRun> nextRuns() {
        List<PlannedRun> first = withoutFile.planRuns(Purpose.PROBE, games);
        if (!first.isEmpty() || games.isEmpty() || answersStandardInput()) {
            return first;
        }
        return games.stream()
                .filter(game -> firstRun(withFile, game) == null)
                .map(game -> new PlannedRun(Purpose.PROBE, game, true, withoutFile.timeLimitFor(Purpose.PROBE, game)))
                .toList();
    }

    /** Returns the runs that count: those with an input file if the file helped, and otherwise those without. */
    RunLog log() {
        return games.stream().anyMatch(this::fileHelps) ? withFile : withoutFile;
    }

    /** Returns whether a file got the program further. A different failure is no evidence, as failures often vary. */
    private boolean fileHelps(TestCase game) {
        RunDigest without = firstRun(withoutFile, game);
        RunDigest with = firstRun(withFile, game);
        if (without == null || with == null) {
            return false;
        }
        return (with.gaveAnswer() && !with.hasSameResultAs(without))
                || (without.has(Flag.MISSED_A_FILE) && !with.has(Flag.MISSED_A_FILE));
    }

    /**
     * Returns whether the program reads standard input. One that failed to open its file may still print a number, but
     * it prints the same number for every game.
     */
    private boolean answersStandardInput() {
        List<GradedRun> runs = games.stream()
                .flatMap(game -> withoutFile.find(Purpose.PROBE, game).stream())
                .toList();
        return runs.stream()
                        .anyMatch(run ->
                                Objects.equals(run.printed(), run.testCase().endTime()))
                || runs.stream()
                                .map(GradedRun::answer)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        > 1;
    }

    /** Returns the digest of the game's first run, so that a later run of that game cannot change the decision. */
    private static @Nullable RunDigest firstRun(RunLog log, TestCase game) {
        return log.all().stream()
                .filter(run -> run.testCase().game().equals(game.game()))
                .map(GradedRun::digest)
                .findFirst()
                .orElse(null);
    }
}
