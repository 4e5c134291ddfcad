package snake.api.simulation;

import static io.swagger.v3.oas.annotations.media.Schema.AdditionalPropertiesValue.FALSE;
import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.NOT_REQUIRED;
import static java.util.Objects.requireNonNullElse;
import static snake.game.Limits.MAX_APPLES;
import static snake.game.Limits.MAX_BOARD_SIZE;
import static snake.game.Limits.MAX_TURNS;
import static snake.game.Limits.MIN_BOARD_SIZE;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.game.Cell;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Growth;
import snake.game.ListView;
import snake.game.Reading;
import snake.game.Strictness;

/**
 * A game as it was sent, valid or not, as JSON or as the contest's text.
 *
 * @param reading the line of each value, and what the reader could not make sense of
 */
@ValidGame
@Schema(name = "Game", additionalProperties = FALSE, description = "A board, its apples and the snake's turns.")
public record SimulationRequest(
        @Schema(
                implementation = int.class,
                minimum = "" + MIN_BOARD_SIZE,
                maximum = "" + MAX_BOARD_SIZE,
                description = "The number of rows, and of columns.")
        long boardSize,

        @ArraySchema(
                maxItems = MAX_APPLES,
                arraySchema =
                        @Schema(
                                requiredMode = NOT_REQUIRED,
                                description = "On the board, distinct, and none on the start cell."))
        List<Position> apples,

        @ArraySchema(
                maxItems = MAX_TURNS,
                arraySchema =
                        @Schema(
                                requiredMode = NOT_REQUIRED,
                                description =
                                        "In strictly increasing order of time. Those set for after the end are ignored."))
        List<TimedTurn> turns,

        @Schema(requiredMode = NOT_REQUIRED) Position start,

        @Schema(
                requiredMode = NOT_REQUIRED,
                enumAsRef = true,
                description =
                        "When the tail stays where it is. `APPLES`, the default, is on eating; `ALWAYS` is in every second.")
        Growth growth,

        @JsonIgnore Reading reading) {

    /** A request made in code. A null stands for the member's default, as in JSON. */
    public SimulationRequest(
            long boardSize,
            @Nullable List<Position> apples,
            @Nullable List<TimedTurn> turns,
            @Nullable Position start,
            @Nullable Growth growth) {
        this(
                boardSize,
                requireNonNullElse(apples, List.of()),
                requireNonNullElse(turns, List.of()),
                requireNonNullElse(start, Position.of(Cell.TOP_LEFT)),
                requireNonNullElse(growth, Growth.APPLES),
                Reading.withoutText(Strictness.LENIENT));
    }

    /** The lists are views: there may be 100,000 apples, and the reader has them in arrays. */
    public static SimulationRequest of(GameDraft draft) {
        return new SimulationRequest(
                draft.boardSize(),
                ListView.mapping(draft.apples(), apple -> new Position(apple.row(), apple.col())),
                ListView.mapping(draft.turns(), turn -> new TimedTurn(turn.time(), turn.direction())),
                new Position(draft.start().row(), draft.start().col()),
                draft.growth(),
                draft.reading());
    }

    /** Throws {@link BadInputException} unless the request is valid, as no other {@link Game} can be made. */
    public Game toGame() {
        return toDraft().toGame();
    }

    GameDraft toDraft() {
        return new GameDraft(boardSize, apples, turns, start, growth, reading);
    }
}
