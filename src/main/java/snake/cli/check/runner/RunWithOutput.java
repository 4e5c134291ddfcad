package snake.cli.check.runner;

import snake.cli.check.process.Execution;
import snake.solver.judge.run.GradedRun;

/** A run as the judge graded it, with the text that the judge never sees. */
public record RunWithOutput(GradedRun graded, Execution execution) {}
