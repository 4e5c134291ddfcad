package snake.cli.check.runner;

import snake.cli.check.process.Execution;
import snake.solver.judge.run.GradedRun;

/** Pairs a graded run with the program's output, which the judge never sees. */
public record RunWithOutput(GradedRun graded, Execution execution) {}
