package snake.solver.judge.run;

import java.util.List;

/** Holds a planned run, the digest of what happened, and what the run used. The judge's input is a list of these. */
public record CompletedRun(PlannedRun plan, RunDigest digest, RunUsage usage) {
    /** Returns whether the program printed only the right number, and ended within the limits and without a fault. */
    public boolean passed(ResourceLimits limits) {
        return digest.succeeded()
                && limits.excessesOf(this).isEmpty()
                && digest.has(RunDigest.Flag.ONLY_A_NUMBER)
                && !digest.has(RunDigest.Flag.UNDEFINED_BEHAVIOR)
                && digest.numbers().equals(List.of(plan.testCase().endTime()));
    }
}
