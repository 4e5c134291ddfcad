package snake.cli.check.process;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.TimeUnit;
import snake.cli.support.Platform;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.ResourceLimits;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.RunUsage;

/** Watches one running process, samples its time and memory, and stops it when it passes a limit. */
final class RunMonitor {

    private static final long OUTPUT_LIMIT = (long) CheckSettings.OUTPUT_LIMIT_MIB << 20;
    private static final long POLL_MILLIS = 25;

    /** Listing a process's descendants reads every process on the machine, so it is not done on every poll. */
    private static final int POLLS_BETWEEN_LISTINGS = 10;

    /** A program that has got no CPU time for this many polls is taken to sleep, and not to wait for a core. */
    private static final int MAX_IDLE_POLLS = 10;

    /** On a busy machine, a program that is judged by CPU time may take this many times its limit on the clock. */
    private static final int MAX_SLOWDOWN = 5;

    private final ProcessTree tree;
    private final Invocation invocation;
    private final Platform platform;
    private final CapturedStream output;
    private final CapturedStream errors;
    private final long startNanos = System.nanoTime();

    private Duration cpuTime = Duration.ZERO;
    private int idlePolls;
    private long peakKib;

    RunMonitor(ProcessTree tree, Invocation invocation, Platform platform) {
        this.tree = tree;
        this.invocation = invocation;
        this.platform = platform;
        this.output = CapturedStream.of(tree.root().getInputStream());
        this.errors = CapturedStream.of(tree.root().getErrorStream());
    }

    /** Returns as soon as the process exits or passes a limit, and leaves none of its tree running. */
    Execution awaitEnd() throws InterruptedException {
        RunEnding ending = poll();
        tree.kill();
        String printed = output.text(invocation.charset());
        return new Execution(
                        output.size() > OUTPUT_LIMIT ? RunEnding.TOO_MUCH_OUTPUT : ending,
                        ending == RunEnding.EXITED ? tree.root().exitValue() : 0,
                        printed,
                        errors.text(invocation.charset()))
                .withUsage(new RunUsage(cpuTime, peakKib, false));
    }

    private RunEnding poll() throws InterruptedException {
        for (int poll = 1; !tree.root().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); poll++) {
            boolean listing = poll % POLLS_BETWEEN_LISTINGS == 0;
            if (listing) {
                tree.noteDescendants();
            }
            sampleCpuTime();
            if (output.size() > OUTPUT_LIMIT) {
                return RunEnding.TOO_MUCH_OUTPUT;
            }
            if (listing || MemoryUse.isCheapToRead(platform)) {
                sampleMemory();
            }
            if (peakKib > stopMemoryKib()) {
                return RunEnding.OUT_OF_MEMORY;
            }
            if (isOutOfTime() && tree.root().isAlive()) {
                return RunEnding.OUT_OF_TIME;
            }
        }
        return RunEnding.EXITED;
    }

    private void sampleCpuTime() {
        Duration sample = tree.cpuTime();
        idlePolls = sample.compareTo(cpuTime) > 0 ? 0 : idlePolls + 1;
        cpuTime = Collections.max(List.of(cpuTime, sample));
    }

    /** Notes the largest process, as the system's accounting does, or all of them together if that stops the run. */
    private void sampleMemory() {
        LongSummaryStatistics processes = tree.kibibytes(platform);
        peakKib = Math.max(peakKib, processes.getSum() > stopMemoryKib() ? processes.getSum() : processes.getMax());
    }

    private long stopMemoryKib() {
        ResourceLimits limits = invocation.limits();
        return 1024L * (limits == null ? ResourceLimits.STOP_MEMORY_MIB : limits.stopMemoryMib());
    }

    private boolean isOutOfTime() {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        return elapsed.compareTo(invocation.timeLimit().multipliedBy(isSlowedByOthers() ? MAX_SLOWDOWN : 1)) >= 0;
    }

    /** Returns whether a program that is judged by CPU time is still working, and has not yet had all of its time. */
    private boolean isSlowedByOthers() {
        ResourceLimits limits = invocation.limits();
        return limits != null
                && limits.cpuTime() != null
                && idlePolls < MAX_IDLE_POLLS
                && cpuTime.compareTo(invocation.timeLimit()) < 0;
    }
}
