package snake.api.simulation;

import static org.springframework.http.MediaType.TEXT_PLAIN;
import static snake.web.binding.CheckedQuery.rejectIfGiven;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.validation.Errors;
import snake.web.binding.InputOptions;

/**
 * Binds the query parameters of a simulation, which say how its body is read and what its reply holds. It is a class
 * with setters, because binding a record would about double the time of a small call.
 */
public final class SimulationQuery extends InputOptions {
    public enum Extra {
        @JsonProperty("game")
        GAME,
        @JsonProperty("meals")
        MEALS
    }

    @Schema(defaultValue = "false", description = """
            Adds a step for each second. A trace may hold 5,000,000 cells: one for each step, plus each body cell. \
            Every contest game fits.""")
    private boolean trace;

    @Min(0)
    @Schema(
            description =
                    "The trace's first second; 0 if absent. Past the end, the trace is empty. Needs `trace=true`.")
    private @Nullable Long from;

    @Min(0)
    @Schema(
            description =
                    "The trace's last second, not below `from`; the end if absent or past it. Needs `trace=true`.")
    private @Nullable Long to;

    @Schema(description = "`false` leaves the snake's body out of the steps. Needs `trace=true`.")
    private @Nullable Boolean body;

    @Parameter(
            description =
                    "`game` adds the game as it was read. `meals` adds `meals` and `eatenApples`. For JSON replies.")
    private List<Extra> include = List.of();

    @Override
    public void check(Errors errors) {
        super.check(errors);
        if (trace) {
            TimeWindow.of(from, to).check(errors);
        } else {
            rejectIfGiven(errors, "from", from, "trace=true");
            rejectIfGiven(errors, "to", to, "trace=true");
            rejectIfGiven(errors, "body", body, "trace=true");
        }
    }

    /**
     * Returns the options for a reply of this type. A text reply shows no bodies, so they do not count in its trace.
     */
    SimulationOptions toOptions(MediaType replyType) {
        boolean withBodies = !TEXT_PLAIN.includes(replyType) && !Boolean.FALSE.equals(body);
        return new SimulationOptions(
                trace ? TimeWindow.of(from, to) : null,
                withBodies,
                include.contains(Extra.GAME),
                include.contains(Extra.MEALS));
    }

    public boolean isTrace() {
        return trace;
    }

    public void setTrace(boolean trace) {
        this.trace = trace;
    }

    public @Nullable Long getFrom() {
        return from;
    }

    public void setFrom(@Nullable Long from) {
        this.from = from;
    }

    public @Nullable Long getTo() {
        return to;
    }

    public void setTo(@Nullable Long to) {
        this.to = to;
    }

    public @Nullable Boolean getBody() {
        return body;
    }

    public void setBody(@Nullable Boolean body) {
        this.body = body;
    }

    public List<Extra> getInclude() {
        return include;
    }

    public void setInclude(List<Extra> include) {
        this.include = include;
    }
}
