package snake.api.simulation;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static snake.core.game.Limits.MAX_APPLES;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.engine.Cause;
import snake.core.game.Cell;
import snake.core.game.SimulationRequest;
import snake.web.capacity.Weight;
import snake.web.capacity.Weighted;
import snake.web.reply.JsonLines;
import snake.web.reply.PlainText;

/**
 * Holds a simulation's reply. The lists are streams, so that each element is made only when it is written.
 *
 * @param traceSize about how long the trace will be, counted in cells
 */
@Schema(name = "Simulation", description = "When and how a game ended.")
@JsonInclude(NON_NULL)
public record SimulationResponse(
        @Schema(minimum = "1", description = "The second of the crash. It is below 2^53.")
        long endTime,

        @Schema(description = "What the head ran into.") Cause cause,
        Collision collision,

        @Schema(minimum = "1", description = "The snake's length before its last move.")
        long length,

        @Schema(minimum = "0", maximum = "" + MAX_APPLES, description = "How many apples it ate.")
        int applesEaten,

        @Nullable SimulationRequest game,

        @Schema(description = "With `include=meals`, the seconds in which apples were eaten, ascending.") @Nullable
        Stream<Long> meals,

        @Schema(description = "With `include=meals`, the apple of each meal.") @Nullable
        Stream<Cell> eatenApples,

        @Schema(description = "With `trace=true`, a step for each second asked for.") @Nullable
        Stream<TraceStep> trace,

        @JsonIgnore long traceSize)
        implements PlainText, JsonLines, Weighted {

    /** A trace of this size is about 64 KB of JSON. */
    private static final long MAX_LIGHT_CELLS = 3_000;

    /** A trace of this size is about 5 MB of JSON. */
    private static final long MAX_MEDIUM_CELLS = 250_000;

    @Override
    public Weight weight() {
        return Weight.of(traceSize, MAX_LIGHT_CELLS, MAX_MEDIUM_CELLS);
    }

    @Override
    public Stream<String> lines() {
        return trace == null ? Stream.of(Long.toString(endTime)) : trace.map(TraceStep::line);
    }

    @Override
    public Stream<?> jsonLines() {
        SimulationResponse withoutTrace = new SimulationResponse(
                endTime, cause, collision, length, applesEaten, game, meals, eatenApples, null, 0);
        return trace == null ? Stream.of(withoutTrace) : Stream.concat(Stream.of(withoutTrace), trace);
    }
}
