package snake.solver.judge.run;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * Holds the CPU time and the peak resident memory of one run. Zero stands for a figure of which nothing was seen.
 *
 * @param exact whether the figures come from the system's accounting; otherwise they were sampled while the program
 *     ran, and the true figures may be higher
 */
public record RunUsage(Duration cpuTime, long memoryKib, boolean exact) {

    public static final RunUsage NOT_MEASURED = new RunUsage(Duration.ZERO, 0, false);

    /** Returns these figures, each raised to the other's if that is higher. */
    public RunUsage atLeast(RunUsage other) {
        return new RunUsage(
                Collections.max(List.of(cpuTime, other.cpuTime)), Math.max(memoryKib, other.memoryKib), exact);
    }
}
