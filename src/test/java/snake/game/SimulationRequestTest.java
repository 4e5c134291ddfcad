package snake.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulationRequestTest {
    private static final Validator VALIDATOR =
            Validation.buildDefaultValidatorFactory().getValidator();

    @Test
    void aValidRequestHasNoViolation() {
        var request =
                new SimulationRequest(6, List.of(new Cell(3, 4)), List.of(new Turn(3, Direction.RIGHT)), null, null);

        assertThat(VALIDATOR.validate(request)).isEmpty();
        assertThat(request.toGame().apples()).containsExactly(new Cell(3, 4));
    }

    @Test
    void onlyTheBoardSizeIsNeeded() {
        assertThat(new SimulationRequest(6, null, null, null, null).toGame())
                .isEqualTo(Game.of(6, List.of(), List.of()));
    }

    @Test
    void theLimitsAreStandardConstraints() {
        List<Turn> turns = IntStream.rangeClosed(1, Limits.MAX_TURNS + 1)
                .mapToObj(time -> new Turn(time, Direction.LEFT))
                .toList();

        assertThat(VALIDATOR.validate(new SimulationRequest(1, null, turns, null, null)))
                .<Class<?>>extracting(
                        each -> each.getConstraintDescriptor().getAnnotation().annotationType())
                .containsExactlyInAnyOrder(Min.class, Size.class);
    }

    @Test
    void theRulesStopAtAHundredFaultsWhichComeInOrder() {
        var request = new SimulationRequest(6, Collections.nCopies(100_000, new Cell(7, 1)), null, null, null);
        var violations = VALIDATOR.validate(request);

        assertThat(violations).hasSize(100);
        assertThat(Violations.faultsOf(violations))
                .extracting(Fault::pointer)
                .isEqualTo(IntStream.range(0, 100)
                        .mapToObj(i -> "/apples/" + i + "/row")
                        .toList());
    }

    @Test
    void noInvalidGameCanBeMade() {
        assertThatIllegalArgumentException().isThrownBy(() -> Game.of(1, List.of(), List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> Game.of(6, List.of(Cell.TOP_LEFT), List.of()));
    }
}
