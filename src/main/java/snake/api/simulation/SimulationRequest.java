package snake.api.simulation;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;
import static snake.game.Limits.MAX_APPLES;
import static snake.game.Limits.MAX_BOARD_SIZE;
import static snake.game.Limits.MAX_TIME;
import static snake.game.Limits.MAX_TURNS;
import static snake.game.Limits.MIN_BOARD_SIZE;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;
import snake.game.Cell;
import snake.game.Direction;
import snake.game.Fault;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Growth;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * A game, sent as JSON or as the contest's text. The draft holds the values as they were read, each with its line; the
 * members below show them once {@link ValidGame} has passed.
 */
@ValidGame
@Schema(name = "Game", additionalProperties = FALSE, requiredProperties = "boardSize", description = """
        A game. An unknown or repeated member, a fraction and a null element are errors; `6.0` and `"6"` are read as \
        6. A null optional member counts as absent.""")
@JsonPropertyOrder({"boardSize", "apples", "turns", "start", "growth"})
public record SimulationRequest(@JsonIgnore GameDraft draft) {

    @JsonProperty
    @Schema(
            minimum = "" + MIN_BOARD_SIZE,
            maximum = "" + MAX_BOARD_SIZE,
            description = "The number of rows, and of columns.")
    public int boardSize() {
        return toGame().boardSize();
    }

    @JsonProperty
    @ArraySchema(
            maxItems = MAX_APPLES,
            arraySchema = @Schema(description = "On the board, distinct, and none on the start cell."))
    public Stream<Position> apples() {
        return toGame().apples().stream().map(Position::of);
    }

    @JsonProperty
    @ArraySchema(
            maxItems = MAX_TURNS,
            arraySchema =
                    @Schema(
                            description =
                                    "In strictly increasing order of time. Those set for after the end are ignored."))
    public Stream<TimedTurn> turns() {
        return toGame().turns().stream().map(turn -> new TimedTurn(turn.time(), turn.direction()));
    }

    @JsonProperty
    public Position start() {
        return Position.of(toGame().start());
    }

    @JsonProperty
    @Schema(
            enumAsRef = true,
            description =
                    "When the tail stays where it is. `APPLES`, the default, is on eating; `ALWAYS` is in every second.")
    public Growth growth() {
        return toGame().growth();
    }

    public List<Fault> faults() {
        return draft.faults();
    }

    public Game toGame() {
        return draft.toGame();
    }

    @Schema(
            name = "Cell",
            additionalProperties = FALSE,
            description = "A cell on the board. As a game's `start`, it is where the snake begins; (1,1) if absent.")
    @JsonSerialize(using = PositionSerializer.class)
    public record Position(
            @Schema(minimum = "1", maximum = "" + MAX_BOARD_SIZE, description = "From 1 at the top to `boardSize`.")
            int row,

            @Schema(minimum = "1", maximum = "" + MAX_BOARD_SIZE, description = "From 1 at the left to `boardSize`.")
            int col) {

        static Position of(Cell cell) {
            return new Position(cell.row(), cell.col());
        }
    }

    @Schema(name = "Turn", additionalProperties = FALSE, description = "A quarter turn.")
    public record TimedTurn(
            @Schema(
                    minimum = "1",
                    maximum = "" + MAX_TIME,
                    description = "The second after whose move the snake turns, counted from the start of the game.")
            long time,

            @Schema(enumAsRef = true, description = DIRECTION)
            Direction direction) {

        static final String DIRECTION = """
                The side of a turn, as the snake sees it. Requests may also write `L` for left, and `R` or `D` for \
                right, in any letter case.""";
    }
}
