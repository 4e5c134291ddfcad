package snake.core.game;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;
import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.NOT_REQUIRED;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.fault.BadInputException;

/** Holds a game as it was sent, valid or not. The service and the commands both read games into this record. */
@Schema(name = "Game", additionalProperties = FALSE, description = "A board, its apples and the snake's turns.")
public record SimulationRequest(
        @JsonProperty(required = true)
        @Min(Limits.MIN_BOARD_SIZE)
        @Max(Limits.MAX_BOARD_SIZE)
        @Schema(description = "The number of rows, and of columns.")
        int boardSize,

        @Size(max = Limits.MAX_APPLES)
        @Schema(requiredMode = NOT_REQUIRED, description = "On the board, distinct, and none on the start cell.")
        List<Cell> apples,

        @Size(max = Limits.MAX_TURNS)
        @Schema(
                requiredMode = NOT_REQUIRED,
                description = "In strictly increasing order of time. Those set for after the end are ignored.")
        List<Turn> turns,

        @Schema(requiredMode = NOT_REQUIRED) Cell start,

        @Schema(
                requiredMode = NOT_REQUIRED,
                enumAsRef = true,
                description =
                        "When the tail stays where it is. `APPLES`, the default, is on eating; `ALWAYS` is in every second.")
        Growth growth) {

    /** A member that is null gets its default. */
    public SimulationRequest(
            int boardSize,
            @Nullable List<Cell> apples,
            @Nullable List<Turn> turns,
            @Nullable Cell start,
            @Nullable Growth growth) {
        this.boardSize = boardSize;
        this.apples = requireNonNullElse(apples, List.of());
        this.turns = requireNonNullElse(turns, List.of());
        this.start = requireNonNullElse(start, Cell.TOP_LEFT);
        this.growth = requireNonNullElse(growth, Growth.APPLES);
    }

    public static SimulationRequest of(Game game) {
        return new SimulationRequest(game.boardSize(), game.apples(), game.turns(), game.start(), game.growth());
    }

    /** Returns the game, or throws a {@link BadInputException} with the rules that it breaks. */
    public Game toGame(Strictness strictness) {
        if (strictness == Strictness.STRICT) {
            ContestRules.check(this);
        }
        return new Game(boardSize, apples, turns, start, growth);
    }
}
