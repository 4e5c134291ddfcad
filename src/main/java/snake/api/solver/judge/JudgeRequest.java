package snake.api.solver.judge;

import java.util.List;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.RunDigest;

/**
 * Holds the runs that the page has made so far.
 *
 * @param onlyGame the one game to judge; empty for a whole check
 * @param lastFailure the input that a check tries first; may be empty
 * @param memoryMib the memory at which the page stops a run
 */
record JudgeRequest(String onlyGame, String lastFailure, int memoryMib, List<CompletedRunRequest> runs) {
    /** Holds one finished run: the plan that the judge gave, and the digest of what happened. */
    record CompletedRunRequest(
            PlannedRun.Purpose purpose, String game, boolean withFile, int timeLimit, RunDigest digest) {}
}
