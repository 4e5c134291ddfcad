package snake.cli.check.runner;

import snake.solver.judge.Verdict;
import snake.solver.judge.run.CompletedRun;

/** Listens to the progress of a check. Each method does nothing by default. */
public interface ProgressListener {
    default void onCompile() {}

    /** Receives each verdict, before the runs that it asks for are made. */
    default void onVerdict(Verdict verdict) {}

    default void onRun(CompletedRun run) {}
}
