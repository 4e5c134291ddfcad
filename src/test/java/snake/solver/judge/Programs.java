package snake.solver.judge;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import snake.cli.check.output.CheckResult;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.runner.Program;
import snake.cli.check.runner.ProgressListener;
import snake.cli.check.runner.RunScheduler;
import snake.cli.check.submission.Language;
import snake.cli.check.toolchain.ContestLimits;
import snake.core.format.text.TextGame;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.ResourceLimits;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.RunUsage;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/** Programs that run in this JVM, so that a whole check takes milliseconds. */
public final class Programs {
    public static final Solution RIGHT = Source.GRID.compile();
    public static final Solution UNMARKED_START = MistakenPrograms.UNMARKED_START.compile();
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    /** The limits of C, under which a run is stopped at {@link #TIME_LIMIT}. */
    public static final ResourceLimits LIMITS = ContestLimits.of(Language.C);

    public static final Execution CRASH = new Execution(RunEnding.EXITED, 1, "", "boom");
    public static final Execution OUT_OF_TIME = new Execution(RunEnding.OUT_OF_TIME, 0, "", "");

    public static final CheckSettings SUITE =
            new CheckSettings(CheckSettings.Runner.SOURCE, StandardSuite.cases(), false, LIMITS, false);

    private Programs() {}

    public static Execution prints(Object output) {
        return new Execution(RunEnding.EXITED, 0, output.toString(), "");
    }

    public static RunUsage usage(long cpuMillis, long memoryKib) {
        return new RunUsage(Duration.ofMillis(cpuMillis), memoryKib, true);
    }

    /** One run at a time. */
    public static Verdict judge(Function<String, Execution> program) {
        return judge((input, timeLimit) -> program.apply(input), 1);
    }

    public static Verdict judge(Program program, int jobs) {
        try (CpuScheduler cores = new CpuScheduler(jobs)) {
            return new RunScheduler(program, SUITE.limits(), cores, new ProgressListener() {})
                    .runUntilFinal(new Judge(SUITE, List.of()));
        }
    }

    public static CheckResult check(String name, Function<String, Execution> program) {
        return check(name, (input, timeLimit) -> program.apply(input), SUITE, Locale.ENGLISH);
    }

    public static CheckResult check(String name, Program program, CheckSettings settings, Locale locale) {
        try (CpuScheduler cores = new CpuScheduler(1)) {
            RunScheduler runner = new RunScheduler(program, settings.limits(), cores, new ProgressListener() {});
            Verdict verdict = runner.runUntilFinal(new Judge(settings, List.of()));
            return new CheckResult(name, VerdictReport.of(verdict, locale), runner.runsOf(verdict), "");
        }
    }

    public static Program twoWays(Function<String, Execution> withoutFile, Function<String, Execution> withFile) {
        return new Program() {
            @Override
            public Execution run(String input, Duration timeLimit) {
                return withoutFile.apply(input);
            }

            @Override
            public Program withInputFiles() {
                return (input, timeLimit) -> withFile.apply(input);
            }
        };
    }

    public static CheckSettings onlyGame(String input) {
        TestCase given = TestCase.of("given", TextGame.readContestInput(input));
        return new CheckSettings(CheckSettings.Runner.SOURCE, List.of(given), true, LIMITS, false);
    }
}
