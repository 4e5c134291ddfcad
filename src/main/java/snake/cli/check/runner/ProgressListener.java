package snake.cli.check.runner;

import snake.solver.judge.Ruling;
import snake.solver.judge.run.CompletedRun;

/** Hears how a check is getting on. By default it does nothing. */
public interface ProgressListener {
    default void compiling() {}

    /** Called for each ruling, before its trials are made. */
    default void ruled(Ruling ruling) {}

    default void ran(CompletedRun run) {}
}
