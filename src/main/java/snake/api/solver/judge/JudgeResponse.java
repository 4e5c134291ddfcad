package snake.api.solver.judge;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.solver.judge.Verdict;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.PlannedRun;

/**
 * A verdict.
 *
 * @param report absent while nothing has failed, and there are trials
 * @param casesRun for the progress bar
 */
@JsonInclude(NON_NULL)
record JudgeResponse(@Nullable VerdictReport report, int casesRun, List<PlannedRunResponse> trials, int stopsAllowed) {
    /** The time limit is in milliseconds. */
    record PlannedRunResponse(PlannedRun.Purpose purpose, String game, String input, boolean withFile, long timeLimit) {
        static PlannedRunResponse of(PlannedRun plan) {
            return new PlannedRunResponse(
                    plan.purpose(),
                    plan.testCase().input(),
                    plan.input(),
                    plan.withFile(),
                    plan.timeLimit().toMillis());
        }
    }

    static JudgeResponse of(Verdict verdict, Locale language) {
        return new JudgeResponse(
                verdict.isWorthShowing() ? VerdictReport.of(verdict, language) : null,
                verdict.cases().size(),
                verdict.nextRuns().stream().map(PlannedRunResponse::of).toList(),
                verdict.stopsAllowed());
    }
}
