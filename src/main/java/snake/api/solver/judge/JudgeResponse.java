package snake.api.solver.judge;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.solver.judge.Ruling;
import snake.solver.judge.report.Report;
import snake.solver.judge.run.Trial;

/**
 * A ruling.
 *
 * @param report absent while nothing has failed, and there are trials
 * @param casesRun for the progress bar
 */
@JsonInclude(NON_NULL)
record JudgeResponse(@Nullable Report report, int casesRun, List<TrialResponse> trials, int stopsAllowed) {
    /** The time limit is in milliseconds. */
    record TrialResponse(Trial.Purpose purpose, String game, String input, boolean withFile, long timeLimit) {
        static TrialResponse of(Trial trial) {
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
                ruling.isWorthShowing() ? Report.of(ruling.verdict(), language) : null,
                ruling.verdict().cases().size(),
                ruling.trials().stream().map(TrialResponse::of).toList(),
                ruling.stopsAllowed());
    }
}
