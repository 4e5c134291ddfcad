package snake.cli.check.runner;

import snake.solver.judge.Verdict;
import snake.solver.judge.run.CompletedRun;

/** Hears how a check is getting on. By default it does nothing. */
public interface ProgressListener {
    default void onCompile() {}

    /** Called for each verdict, before its trials are made. */
    default void onVerdict(Verdict verdict) {}

    default void onRun(CompletedRun run) {}
}
