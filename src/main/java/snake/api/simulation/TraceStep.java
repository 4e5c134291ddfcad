package snake.api.simulation;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import snake.core.engine.Step;
import snake.core.engine.StepEvent;
import snake.core.format.text.SimulationText;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Heading;

@Schema(name = "Step", description = """
        The snake at the end of one second. A step that ends with a turn has `turn`. In the `CRASH` step the snake \
        stands where it stood the second before, and `collision` is given.""")
@JsonInclude(NON_NULL)
record TraceStep(
        @Schema(minimum = "0", description = "The second.") long time,

        @Schema(description = "What happened. `START` is second 0 and `CRASH` the last.")
        StepEvent event,

        Cell head,

        @Schema(description = "The way the head moved, or tried to move, in this second.")
        Heading heading,

        @Schema(minimum = "1", description = "The snake's length.")
        long length,

        @Nullable Direction turn,

        @Nullable Collision collision,

        @Schema(description = "From head to tail. Absent with `body=false`.") @Nullable
        Stream<Cell> body) {

    static TraceStep of(Step step, @Nullable Iterable<Cell> body) {
        return new TraceStep(
                step.time(),
                step.event(),
                step.head(),
                step.heading(),
                step.length(),
                step.turn(),
                step.collision() == null ? null : Collision.of(step.collision()),
                body == null ? null : StreamSupport.stream(body.spliterator(), false));
    }

    String line() {
        return SimulationText.line(new Step(time, event, head, heading, length, turn, null));
    }
}
