package snake.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static snake.core.game.Strictness.LENIENT;
import static snake.core.game.Strictness.STRICT;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.validation.BeanPropertyBindingResult;
import org.springframework.validation.Errors;
import org.springframework.validation.beanvalidation.SpringValidatorAdapter;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.web.binding.Violations;

class SimulationRequestTest {
    private static final Validator VALIDATOR =
            Validation.buildDefaultValidatorFactory().getValidator();

    @Test
    void aValidRequestHasNoViolation() {
        var request =
                new SimulationRequest(6, List.of(new Cell(3, 4)), List.of(new Turn(3, Direction.RIGHT)), null, null);

        assertThat(VALIDATOR.validate(request)).isEmpty();
        assertThat(request.toGame(LENIENT).apples()).containsExactly(new Cell(3, 4));
    }

    @Test
    void onlyTheBoardSizeIsNeeded() {
        assertThat(new SimulationRequest(6, null, null, null, null).toGame(LENIENT))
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

        assertThat(faultsOf(request, LENIENT))
                .extracting(Fault::pointer)
                .isEqualTo(IntStream.range(0, 100)
                        .mapToObj(i -> "/apples/" + i + "/row")
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "1000000001, 0, 0", "6, 100001, 0", "6, 0, 100001", "0, 100001, 100001"})
    void aGameHasTheSameLimitsAsTheRequestsConstraints(int boardSize, int apples, int turns) {
        var request = new SimulationRequest(
                boardSize,
                Collections.nCopies(apples, new Cell(7, 1)),
                Collections.nCopies(turns, new Turn(1, Direction.LEFT)),
                null,
                null);
        Errors errors = new BeanPropertyBindingResult(request, "request");
        new SpringValidatorAdapter(VALIDATOR).validate(request, errors);

        assertThat(faultsOf(request, LENIENT))
                .usingRecursiveComparison()
                .ignoringCollectionOrder()
                .isEqualTo(Violations.faultsOfBody(errors));
    }

    @Test
    void aStrictRequestIsToldOfBothKindsOfRuleAndOfEachValueOnce() {
        var request = new SimulationRequest(
                6, List.of(Cell.TOP_LEFT), List.of(new Turn(Long.MAX_VALUE, Direction.LEFT)), null, null);

        assertThat(faultsOf(request, STRICT))
                .extracting(Fault::messageKey)
                .containsExactly("number.outOfRange.contest", "apple.onStart");
    }

    @Test
    void noInvalidGameCanBeMade() {
        assertThatExceptionOfType(BadInputException.class).isThrownBy(() -> Game.of(1, List.of(), List.of()));
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> Game.of(6, List.of(Cell.TOP_LEFT), List.of()));
    }

    private static List<Fault> faultsOf(SimulationRequest request, Strictness strictness) {
        return catchThrowableOfType(BadInputException.class, () -> request.toGame(strictness))
                .faults();
    }
}
