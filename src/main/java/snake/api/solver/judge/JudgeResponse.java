package snake.api.solver.judge;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.solver.judge.Ruling;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.PlannedRun;

/**
 * A ruling.
 *
 * @param report absent while nothing has failed, and there are trials
 * @param casesRun for the progress bar
 */
@JsonInclude(NON_NULL)
record JudgeResponse(@Nullable VerdictReport report, int casesRun, List<TrialResponse> trials, int stopsAllowed) {
    /** The time limit is in milliseconds. */
    record TrialResponse(PlannedRun.Purpose purpose, String game, String input, boolean withFile, long timeLimit) {
        static TrialResponse of(PlannedRun trial) {
            return new TrialResponse(
                    trial.purpose(),
                    trial.testCase().input(),
                    trial.input(),
                    trial.withFile(),
                    trial.timeLimit().toMillis());
        }
    }

    static JudgeResponse of(Ruling ruling, Locale language) {
        return new JudgeResponse(
                ruling.isWorthShowing() ? VerdictReport.of(ruling.verdict(), language) : null,
                ruling.verdict().cases().size(),
                ruling.trials().stream().map(TrialResponse::of).toList(),
                ruling.stopsAllowed());
    }
}
