package snake.cli.check.runner;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import snake.cli.check.process.CpuScheduler;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program.Sharing;
import snake.solver.judge.Judge;
import snake.solver.judge.Verdict;
import snake.solver.judge.run.CompletedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunEnding;

/**
 * Makes the runs that the judge asks for in parallel, with the same results as if they ran one after another. If
 * another run may have caused a failure, the failed run is repeated with the machine to itself.
 */
public final class RunScheduler {
    private record Result(CompletedRun run, Execution execution) {
        boolean ranOut() {
            return execution.ending() == RunEnding.OUT_OF_TIME || execution.ending() == RunEnding.OUT_OF_MEMORY;
        }

        /** Returns whether the run hit a limit on a short game. On a long game the program may only have been slow. */
        boolean hung() {
            return ranOut() && !run.plan().testCase().isLong();
        }
    }

    private final Program program;
    private final CpuScheduler cores;
    private final ProgressListener progress;
    private final List<Result> results = new ArrayList<>();

    private boolean alone;
    private boolean hungAlone;

    public RunScheduler(Program program, CpuScheduler cores, ProgressListener progress) {
        this.program = program;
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
                progress.onRun(result.run());
                stops += result.execution().ending() == RunEnding.EXITED ? 0 : 1;
            }
        } finally {
            cancel(started);
        }
    }

    private boolean mayBeDisturbed(Result result) {
        return program.sharing() == Sharing.WORKING_FOLDER
                ? !result.run().passed()
                : result.ranOut() && !(hungAlone && result.hung());
    }

    /**
     * Makes a run with all the cores to itself. Later runs are then made alone too, unless the program hung even so and
     * its runs share nothing.
     */
    private Result executeAlone(PlannedRun plan) {
        Result result = cores.runAlone(() -> execute(plan));
        hungAlone |= result.hung();
        alone |= !(hungAlone && result.ranOut()) || program.sharing() != Sharing.NOTHING;
        return result;
    }

    private Result execute(PlannedRun plan) {
        long start = System.nanoTime();
        Execution execution =
                (plan.withFile() ? program.withInputFiles() : program).run(plan.input(), plan.timeLimit());
        RunDigest digest = RunDigests.of(execution, Duration.ofNanos(System.nanoTime() - start));
        return new Result(new CompletedRun(plan, digest), execution);
    }

    private static void cancel(Deque<Future<Result>> started) {
        // The last run is cancelled first, or else it would start on a core that the earlier ones free.
        started.descendingIterator().forEachRemaining(future -> future.cancel(true));
        started.clear();
    }
}
