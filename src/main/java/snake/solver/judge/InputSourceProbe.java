package snake.solver.judge;

import java.time.Duration;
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
 * The first runs, which find out where a program reads its input. It is run as a judge runs it, because some programs
 * switch to files, for their output too, wherever they find input.txt. A file is offered only if no answer came.
 */
final class InputSourceProbe {
    private static final TestCase INTO_A_WALL = StandardSuite.named("meals-after-last-turn");
    private static final TestCase INTO_THE_BODY = StandardSuite.named("into-the-body");

    /** They end in different ways and seconds, so one bug seldom stops both. */
    static final List<TestCase> GAMES = List.of(INTO_A_WALL, INTO_THE_BODY);

    private final List<TestCase> games;
    private final RunLog withoutFile;
    private final RunLog withFile;

    InputSourceProbe(CheckSettings settings, List<CompletedRun> runs) {
        games = settings.runner() == CheckSettings.Runner.COMMAND ? List.of() : GAMES;
        withoutFile = new RunLog(settings, runs, false);
        withFile = new RunLog(settings, runs, true);
    }

    /** Empty once it is known where the program reads. */
    List<PlannedRun> nextRuns() {
        List<PlannedRun> first = withoutFile.planRuns(Purpose.PROBE, games);
        if (!first.isEmpty() || games.isEmpty() || answersStandardInput()) {
            return first;
        }
        Duration timeLimit = withoutFile.timeLimitOnShortGames(Purpose.PROBE);
        return games.stream()
                .filter(game -> firstRun(withFile, game) == null)
                .map(game -> new PlannedRun(Purpose.PROBE, game, true, timeLimit))
                .toList();
    }

    /** The runs that count. */
    RunLog log() {
        return games.stream().anyMatch(this::fileHelps) ? withFile : withoutFile;
    }

    /** Two runs that fail seldom fail just alike, so a mere difference shows nothing. */
    private boolean fileHelps(TestCase game) {
        RunDigest without = firstRun(withoutFile, game);
        RunDigest with = firstRun(withFile, game);
        if (without == null || with == null) {
            return false;
        }
        return (with.gaveAnswer() && !with.hasSameResultAs(without))
                || (without.has(Flag.MISSED_A_FILE) && !with.has(Flag.MISSED_A_FILE));
    }

    /** A program whose file failed to open may still print a number, but then the same one for every game. */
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

    /** A later run of that game must not undo the choice. */
    private static @Nullable RunDigest firstRun(RunLog log, TestCase game) {
        return log.all().stream()
                .filter(run -> run.testCase().game().equals(game.game()))
                .map(GradedRun::digest)
                .findFirst()
                .orElse(null);
    }
}
