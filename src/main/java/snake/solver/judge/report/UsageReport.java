package snake.solver.judge.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says how much time and memory a program needed on its test cases.
 *
 * @param cpuSeconds the CPU time of the slowest case; null if it was not measured
 * @param memoryMib the largest peak of resident memory; null if it was not measured
 * @param sampled whether the system gave no exact figures for a run that ended by itself
 * @param sentences the same in words
 */
@JsonInclude(NON_NULL)
public record UsageReport(
        @Nullable Peak cpuSeconds, @Nullable Peak memoryMib, boolean sampled, List<String> sentences) {

    /** A program that never ran gets this report, and so does one in the page. */
    static final UsageReport NONE = new UsageReport(null, null, false, List.of());

    /**
     * Gives the most that any case used of one resource.
     *
     * @param example the name of that case
     * @param limit the limit; null for the CPU time of a command, which is judged by the clock
     * @param exact false if the figure was only sampled, so that the true one may be higher
     */
    @JsonInclude(NON_NULL)
    public record Peak(
            String example, BigDecimal used, @Nullable BigDecimal limit, boolean exact) {}
}
