package snake.solver.judge.run;

import java.util.List;

/** A trial, and what came of it. */
public record CompletedRun(PlannedRun plan, RunDigest digest) {
    /** Whether a judge would accept it. Unlike the way in which a run fails, that does not depend on the other runs. */
    public boolean passed() {
        return digest.succeeded()
                && digest.has(RunDigest.Flag.ONLY_A_NUMBER)
                && !digest.has(RunDigest.Flag.UNDEFINED_BEHAVIOR)
                && digest.numbers().equals(List.of(plan.testCase().endTime()));
    }
}
