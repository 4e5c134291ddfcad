package snake.solver.judge.run;

import java.util.List;

/** Pairs a planned run with the digest of what happened. The judge's input is a list of these. */
public record CompletedRun(PlannedRun plan, RunDigest digest) {
    /** Returns whether the program printed only the right number, and exited normally without a sanitizer error. */
    public boolean passed() {
        return digest.succeeded()
                && digest.has(RunDigest.Flag.ONLY_A_NUMBER)
                && !digest.has(RunDigest.Flag.UNDEFINED_BEHAVIOR)
                && digest.numbers().equals(List.of(plan.testCase().endTime()));
    }
}
