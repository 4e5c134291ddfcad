package snake.api.batch;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.api.simulation.SimulationResponse;
import snake.web.capacity.Weight;
import snake.web.capacity.Weighted;
import snake.web.problem.Problem;
import snake.web.reply.JsonLines;
import snake.web.reply.PlainText;

@Schema(name = "BatchResults", description = "What became of a batch.")
record BatchResponse(
        @Schema(description = "An entry for each game, in the order sent.")
        Stream<BatchEntry> results,

        @JsonIgnore int size)
        implements PlainText, JsonLines, Weighted {

    /** A batch with more games needs a slot, because a small body can hold thousands of games and give a long reply. */
    private static final int MAX_LIGHT_GAMES = 200;

    @Override
    public Weight weight() {
        return size <= MAX_LIGHT_GAMES ? Weight.LIGHT : Weight.MEDIUM;
    }

    @Override
    public Stream<String> lines() {
        return results.map(BatchEntry::line);
    }

    @Override
    public Stream<?> jsonLines() {
        return results;
    }

    @Schema(description = "Has either `result` or `error`.")
    @JsonInclude(NON_NULL)
    record BatchEntry(
            @Nullable SimulationResponse result, @Nullable Problem error) {

        String line() {
            return result != null
                    ? Long.toString(result.endTime())
                    : "error: " + requireNonNull(error).getDetail();
        }
    }
}
