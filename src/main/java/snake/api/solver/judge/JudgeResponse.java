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
 * Sends a {@link Verdict} to the page.
 *
 * @param report the verdict in words; absent while further runs could still end in a pass
 * @param casesRun how many cases have been judged, for the progress bar
 * @param trials the runs to make next
 */
@JsonInclude(NON_NULL)
record JudgeResponse(@Nullable VerdictReport report, int casesRun, List<PlannedRunResponse> trials, int stopsAllowed) {
    /** Describes a run for the page to make. Its time limit is in milliseconds. */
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
