package snake.cli.check.runner;

import snake.solver.judge.Verdict;
import snake.solver.testcase.TestCase;

/** Listens to the progress of a check. Each method does nothing by default. */
public interface ProgressListener {
    default void onCompile() {}

    /** Receives each verdict, before the runs that it asks for are made. */
    default void onVerdict(Verdict verdict) {}

    default void onRun(TestCase testCase, boolean passed) {}
}
