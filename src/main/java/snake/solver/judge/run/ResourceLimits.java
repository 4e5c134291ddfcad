package snake.solver.judge.run;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says how much time and memory one run may take. A run is stopped only well past the limits that it is judged by, so
 * that its answer can be diagnosed and its excess can be told.
 *
 * @param cpuTime the CPU time that a run is judged by; null if it only has to end before it is stopped
 * @param memoryMib the peak memory that a run is judged by
 * @param stopTime the time after which a run is stopped
 * @param stopMemoryMib the memory at which a run is stopped
 */
public record ResourceLimits(@Nullable Duration cpuTime, int memoryMib, Duration stopTime, int stopMemoryMib) {

    /** A process is stopped at this memory, unless its limit is higher. It is eight times what the problem allows. */
    public static final int STOP_MEMORY_MIB = 1024;

    private static final int STOP_TIME_FACTOR = 5;
    private static final Duration MAX_OVERTIME = Duration.ofSeconds(5);

    /** Returns the limits of an online judge, which counts CPU time. */
    public static ResourceLimits ofCpuTime(Duration cpuTime, int memoryMib) {
        Duration stopTime =
                Collections.min(List.of(cpuTime.multipliedBy(STOP_TIME_FACTOR), cpuTime.plus(MAX_OVERTIME)));
        return new ResourceLimits(cpuTime, memoryMib, stopTime, Math.max(memoryMib, STOP_MEMORY_MIB));
    }

    /** Returns limits that count the time on the clock. */
    public static ResourceLimits ofWallTime(Duration wallTime, int memoryMib) {
        return new ResourceLimits(null, memoryMib, wallTime, Math.max(memoryMib, STOP_MEMORY_MIB));
    }

    /** Returns limits that only stop a run, for a runner whose time and memory are not a judge's. */
    public static ResourceLimits stoppingAt(Duration time, int memoryMib) {
        return new ResourceLimits(null, Integer.MAX_VALUE, time, memoryMib);
    }

    public boolean isCpuTimeExceeded(Duration used) {
        return cpuTime != null && used.compareTo(cpuTime) > 0;
    }

    /** Returns the limits that a run exceeded although it ended by itself. A run that was stopped has its own symptom. */
    public Set<Symptom> excessesOf(CompletedRun run) {
        Set<Symptom> excesses = EnumSet.noneOf(Symptom.class);
        if (run.digest().ending() != RunEnding.EXITED) {
            return excesses;
        }
        if (isCpuTimeExceeded(run.usage().cpuTime())) {
            excesses.add(Symptom.TIME_LIMIT);
        }
        if (run.usage().memoryKib() > memoryMib * 1024L) {
            excesses.add(Symptom.MEMORY_LIMIT);
        }
        return excesses;
    }
}
