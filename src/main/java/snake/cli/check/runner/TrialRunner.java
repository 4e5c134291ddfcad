package snake.cli.check.runner;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import snake.cli.check.process.Cores;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program.Sharing;
import snake.solver.judge.Judge;
import snake.solver.judge.Ruling;
import snake.solver.judge.Verdict;
import snake.solver.judge.run.Digest;
import snake.solver.judge.run.Ending;
import snake.solver.judge.run.Run;
import snake.solver.judge.run.Trial;

/**
 * Makes the runs that the judge asks for side by side, with the results that they would have one after another. A failure
 * that a neighbour may have caused does not count: the trial is made again with the machine to itself.
 */
public final class TrialRunner {
    private record Result(Run run, Execution execution) {
        boolean ranOut() {
            return execution.ending() == Ending.OUT_OF_TIME || execution.ending() == Ending.OUT_OF_MEMORY;
        }

        /** On a long game it may only have been slow. */
        boolean hung() {
            return ranOut() && !run.trial().testCase().isLong();
        }
    }

    private final Program program;
    private final Cores cores;
    private final Progress progress;
    private final List<Result> results = new ArrayList<>();

    private boolean alone;
    private boolean hungAlone;

    public TrialRunner(Program program, Cores cores, Progress progress) {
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

    public List<ObservedRun> runsOf(Verdict verdict) {
        return verdict.runs().stream()
                .map(run -> new ObservedRun(run, results.get(run.index()).execution()))
                .toList();
    }

    private void run(List<Trial> trials, int stopsAllowed) {
        Deque<Future<Result>> started = new ArrayDeque<>();
        try {
            int stops = 0;
            for (int i = 0; i < trials.size() && stops < stopsAllowed; i++) {
                while (!alone && started.size() < Math.min(2 * cores.count(), trials.size() - i)) {
                    Trial later = trials.get(i + started.size());
                    started.add(cores.submit(() -> execute(later)));
                }
                Result result = alone ? null : Cores.await(started.remove());
                if (result == null || mayBeDisturbed(result)) {
                    cancel(started);
                    result = executeAlone(trials.get(i));
                }
                results.add(result);
                progress.ran(result.run());
                stops += result.execution().ending() == Ending.EXITED ? 0 : 1;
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
    private Result executeAlone(Trial trial) {
        Result result = cores.runAlone(() -> execute(trial));
        hungAlone |= result.hung();
        alone |= !result.hung() || program.sharing() != Sharing.NOTHING;
        return result;
    }

    private Result execute(Trial trial) {
        long start = System.nanoTime();
        Execution execution =
                (trial.withFile() ? program.withInputFiles() : program).run(trial.input(), trial.timeLimit());
        Digest digest = Digests.of(execution, Duration.ofNanos(System.nanoTime() - start));
        return new Result(new Run(trial, digest), execution);
    }

    private static void cancel(Deque<Future<Result>> started) {
        // The last first, or a core that comes free would start it.
        started.descendingIterator().forEachRemaining(future -> future.cancel(true));
        started.clear();
    }
}
