package snake.api.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.format.GameFormat;
import snake.format.support.Source;
import snake.game.Cell;
import snake.game.Direction;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Growth;
import snake.game.Strictness;
import snake.web.problem.FaultViolations;

class SimulationRequestTest {
    private static final Validator VALIDATOR =
            Validation.buildDefaultValidatorFactory().getValidator();
    private static final Position START = new Position(1, 1);

    @Test
    void aValidRequestHasNoViolation() {
        var request = new SimulationRequest(
                6, List.of(new Position(3, 4)), List.of(new TimedTurn(3, Direction.RIGHT)), START, Growth.APPLES);

        assertThat(VALIDATOR.validate(request)).isEmpty();
        assertThat(request.toGame().apples()).containsExactly(new Cell(3, 4));
    }

    @Test
    void onlyTheBoardSizeIsNeeded() {
        assertThat(new SimulationRequest(6, null, null, null, null).toGame())
                .isEqualTo(Game.of(6, List.of(), List.of()));
        assertThat(VALIDATOR.validate(new SimulationRequest(Long.MIN_VALUE, null, null, null, null)))
                .hasSize(1);
    }

    @Test
    void eachFaultIsAViolationAtItsMember() {
        var request = new SimulationRequest(
                6,
                List.of(new Position(7, 1), START),
                List.of(new TimedTurn(3, Direction.LEFT), new TimedTurn(3, null)),
                START,
                Growth.APPLES);

        assertThat(VALIDATOR.validate(request))
                .extracting(violation -> violation.getPropertyPath() + " | " + violation.getMessage())
                .containsExactlyInAnyOrder(
                        "apples | Apple 1: row 7 is not between 1 and 6.",
                        "apples | Apple 2: row 1, column 1 is where the snake starts, so no apple can lie there.",
                        "turns | Turn 2: member \"direction\" is missing.",
                        "turns | Turn 2: time 3 is also the time of the turn before, and the snake turns at most once a second.");
    }

    @Test
    void faultsComeBackInOrderEvenIfTwoAreEqualOrQuoteAnExpression() {
        Source json =
                () -> new ByteArrayInputStream("{\"${1+1}\": 1, \"${1+1}\": 1, \"boardSize\": 1}".getBytes(UTF_8));
        GameDraft draft = GameFormat.JSON.readGame(json, Strictness.LENIENT);

        var violations = VALIDATOR.validate(SimulationRequest.of(draft));

        assertThat(FaultViolations.faultsOf(violations.stream().map(each -> each)))
                .hasSize(3)
                .isEqualTo(draft.faults());
        assertThat(violations).anyMatch(violation -> violation.getMessage().contains("\"${1+1}\""));
    }
}
