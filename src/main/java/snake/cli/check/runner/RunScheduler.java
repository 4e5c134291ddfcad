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
import snake.solver.judge.Ruling;
import snake.solver.judge.Verdict;
import snake.solver.judge.run.CompletedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunEnding;

/**
 * Makes the runs that the judge asks for side by side, with the results that they would have one after another. A failure
 * that a neighbour may have caused does not count: the trial is made again with the machine to itself.
 */
public final class RunScheduler {
    private record Result(CompletedRun run, Execution execution) {
        boolean ranOut() {
            return execution.ending() == RunEnding.OUT_OF_TIME || execution.ending() == RunEnding.OUT_OF_MEMORY;
        }

        /** On a long game it may only have been slow. */
        boolean hung() {
            return ranOut() && !run.trial().testCase().isLong();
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
            Ruling ruling =
                    cores.run(() -> judge.rule(results.stream().map(Result::run).toList()));
            progress.ruled(ruling);
            if (ruling.isFinal()) {
                return ruling.verdict();
            }
            run(ruling.trials(), ruling.stopsAllowed());
        }
    }

    public List<RunWithOutput> runsOf(Verdict verdict) {
        return verdict.runs().stream()
                .map(run -> new RunWithOutput(run, results.get(run.index()).execution()))
                .toList();
    }

    private void run(List<PlannedRun> trials, int stopsAllowed) {
        Deque<Future<Result>> started = new ArrayDeque<>();
        try {
            int stops = 0;
            for (int i = 0; i < trials.size() && stops < stopsAllowed; i++) {
                while (!alone && started.size() < Math.min(2 * cores.count(), trials.size() - i)) {
                    PlannedRun later = trials.get(i + started.size());
                    started.add(cores.submit(() -> execute(later)));
                }
                Result result = alone ? null : CpuScheduler.await(started.remove());
                if (result == null || mayBeDisturbed(result)) {
                    cancel(started);
                    result = executeAlone(trials.get(i));
                }
                results.add(result);
                progress.ran(result.run());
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

    /** Unless the program hangs by itself, neighbours may disturb it again, so it gets none from now on. */
    private Result executeAlone(PlannedRun trial) {
        Result result = cores.runAlone(() -> execute(trial));
        hungAlone |= result.hung();
        alone |= !result.hung() || program.sharing() != Sharing.NOTHING;
        return result;
    }

    private Result execute(PlannedRun trial) {
        long start = System.nanoTime();
        Execution execution =
                (trial.withFile() ? program.withInputFiles() : program).run(trial.input(), trial.timeLimit());
        RunDigest digest = RunDigests.of(execution, Duration.ofNanos(System.nanoTime() - start));
        return new Result(new CompletedRun(trial, digest), execution);
    }

    private static void cancel(Deque<Future<Result>> started) {
        // The last first, or a core that comes free would start it.
        started.descendingIterator().forEachRemaining(future -> future.cancel(true));
        started.clear();
    }
}
