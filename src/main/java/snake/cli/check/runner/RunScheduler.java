package snake.cli.check.runner;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program.Sharing;
import snake.solver.judge.Judge;
import snake.solver.judge.Verdict;
import snake.solver.judge.run.CompletedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.ResourceLimits;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.Symptom;

/**
 * Makes the runs that the judge asks for in parallel, with the same results as if they ran one after another. If
 * another run may have caused a failure, the failed run is repeated with the machine to itself.
 */
public final class RunScheduler {
    /** Other runs may slow a program's CPU time by sharing its caches, but hardly by this factor. */
    private static final int MAX_DISTURBANCE = 2;

    private record Result(CompletedRun run, Execution execution, ResourceLimits limits) {

        boolean passed() {
            return run.passed(limits);
        }

        /** Returns whether the run was stopped or exceeded a limit. A searched game counts only for its answer. */
        boolean isOverLimit() {
            return execution.ranOut()
                    || (run.plan().purpose() != Purpose.SEARCH
                            && !limits.excessesOf(run).isEmpty());
        }

        /**
         * Returns whether the run was so far over a limit that other runs are an unlikely cause. A stop on a long game
         * is not, since the program may only have been slow.
         */
        boolean isFarOverLimit() {
            if (execution.ranOut()) {
                return !run.plan().testCase().isLong();
            }
            return limits.excessesOf(run).contains(Symptom.MEMORY_LIMIT)
                    || limits.isCpuTimeExceeded(run.usage().cpuTime().dividedBy(MAX_DISTURBANCE));
        }
    }

    private final Program program;
    private final ResourceLimits limits;
    private final CpuScheduler cores;
    private final ProgressListener progress;
    private final List<Result> results = new ArrayList<>();

    private boolean alone;
    private boolean wasFarOverLimitAlone;

    public RunScheduler(Program program, ResourceLimits limits, CpuScheduler cores, ProgressListener progress) {
        this.program = program;
        this.limits = limits;
        this.cores = cores;
        this.progress = progress;
        this.alone = cores.count() == 1 || program.sharing() == Sharing.INPUT_FILE;
    }

    public Verdict runUntilFinal(Judge judge) {
        while (true) {
            Verdict verdict = cores.run(
                    () -> judge.judge(results.stream().map(Result::run).toList()));
            progress.onVerdict(verdict);
            if (verdict.isFinal()) {
                return verdict;
            }
            runAll(verdict.nextRuns(), verdict.stopsAllowed());
        }
    }

    public List<RunWithOutput> runsOf(Verdict verdict) {
        return verdict.runs().stream()
                .map(run -> new RunWithOutput(run, results.get(run.index()).execution()))
                .toList();
    }

    private void runAll(List<PlannedRun> plans, int stopsAllowed) {
        Deque<Future<Result>> started = new ArrayDeque<>();
        try {
            int stops = 0;
            for (int i = 0; i < plans.size() && stops < stopsAllowed; i++) {
                while (!alone && started.size() < Math.min(2 * cores.count(), plans.size() - i)) {
                    PlannedRun later = plans.get(i + started.size());
                    started.add(cores.submit(() -> execute(later)));
                }
                Result result = alone ? null : CpuScheduler.await(started.remove());
                if (result == null || mayBeDisturbed(result)) {
                    cancel(started);
                    result = executeAlone(plans.get(i));
                }
                results.add(result);
                progress.onRun(result.run().plan().testCase(), result.passed());
                stops += result.execution().ending() == RunEnding.EXITED ? 0 : 1;
            }
        } finally {
            cancel(started);
        }
    }

    private boolean mayBeDisturbed(Result result) {
        return program.sharing() == Sharing.WORKING_FOLDER
                ? !result.passed()
                : result.isOverLimit() && !(wasFarOverLimitAlone && result.isFarOverLimit());
    }

    /**
     * Makes a run with all the cores to itself. Later runs are then made alone too, unless the program is far over a
     * limit even so and its runs share nothing.
     */
    private Result executeAlone(PlannedRun plan) {
        Result result = cores.runAlone(() -> execute(plan));
        wasFarOverLimitAlone |= result.isFarOverLimit();
        alone |= !(wasFarOverLimitAlone && result.isOverLimit()) || program.sharing() != Sharing.NOTHING;
        return result;
    }

    private Result execute(PlannedRun plan) {
        long start = System.nanoTime();
        Execution execution =
                (plan.withFile() ? program.withInputFiles() : program).run(plan.input(), plan.timeLimit());
        RunDigest digest = RunDigests.of(execution, Duration.ofNanos(System.nanoTime() - start));
        return new Result(new CompletedRun(plan, digest, execution.usage()), execution, limits);
    }

    private static void cancel(Deque<Future<Result>> started) {
        // The last run is cancelled first, or else it would start on a core that the earlier ones free.
        started.descendingIterator().forEachRemaining(future -> future.cancel(true));
        started.clear();
    }
}
