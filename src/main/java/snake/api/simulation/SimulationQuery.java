package snake.api.simulation;

import static org.springframework.http.MediaType.TEXT_PLAIN;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import snake.game.Fault;
import snake.web.binding.CheckedQuery;
import snake.web.binding.OnlyWith;

/** The query parameters that say what a simulation's reply is to hold. */
record SimulationQuery(
        @Schema(defaultValue = "false", description = """
                Adds a step for each second. A trace may hold 5,000,000 cells: one for each step, plus each body cell. \
                Every contest game fits.""") boolean trace,

        @OnlyWith("trace=true")
        @Min(0)
        @Schema(
                description =
                        "The trace's first second; 0 if absent. Past the end, the trace is empty. Needs `trace=true`.")
        @Nullable
        Long from,

        @OnlyWith("trace=true")
        @Min(0)
        @Schema(
                description =
                        "The trace's last second, not below `from`; the end if absent or past it. Needs `trace=true`.")
        @Nullable
        Long to,

        @OnlyWith("trace=true")
        @Schema(description = "`false` leaves the snake's body out of the steps. Needs `trace=true`.")
        @Nullable
        Boolean body,

        @Parameter(
                description =
                        "`game` adds the game as it was read. `meals` adds `meals` and `eatenApples`. For JSON replies.")
        List<Extra> include)
        implements CheckedQuery {

    enum Extra {
        @JsonProperty("game")
        GAME,
        @JsonProperty("meals")
        MEALS
    }

    @Override
    public List<Fault> conflicts() {
        return TimeWindow.of(from, to).conflicts();
    }

    /** Text has no place for the bodies, so they do not count against its trace. */
    SimulationOptions toOptions(MediaType replyType) {
        boolean withBodies = !TEXT_PLAIN.includes(replyType) && !Boolean.FALSE.equals(body);
        return new SimulationOptions(
                trace ? TimeWindow.of(from, to) : null,
                withBodies,
                include.contains(Extra.GAME),
                include.contains(Extra.MEALS));
    }
}
