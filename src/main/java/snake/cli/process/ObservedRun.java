package snake.cli.process;

import snake.judge.GradedRun;

/** A run as the judge graded it, with the text that the judge never sees. */
public record ObservedRun(GradedRun graded, Execution execution) {}
