package snake.solver.judge.run;

import java.time.Duration;

/**
 * Holds the CPU time and the peak resident memory of one run. Zero stands for a figure of which nothing was seen.
 *
 * @param exact whether the figures come from the system's accounting; otherwise they were sampled while the program
 *     ran, and the true figures may be higher
 */
public record RunUsage(Duration cpuTime, long memoryKib, boolean exact) {

    public static final RunUsage NOT_MEASURED = new RunUsage(Duration.ZERO, 0, false);
}
