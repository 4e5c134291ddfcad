package snake.game;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.util.List;
import java.util.Objects;
import org.hibernate.validator.HibernateValidator;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;

/** Validates a game where Spring's {@code @Valid} does not reach: in a batch, an address, an attempt or a command. */
public final class GameValidator {
    private static final Validator VALIDATOR = Validation.byProvider(HibernateValidator.class)
            .configure()
            .ignoreXmlConfiguration()
            .messageInterpolator(new ParameterMessageInterpolator())
            .buildValidatorFactory()
            .getValidator();

    private GameValidator() {}

    /** The game, or a {@link BadInputException} with its faults. */
    public static Game validate(SimulationRequest request, Strictness strictness) {
        List<Fault> contestFaults = strictness == Strictness.STRICT ? ContestRules.faultsOf(request) : List.of();
        Faults faults = new Faults();
        contestFaults.forEach(faults::add);
        for (Fault fault : Violations.faultsOf(VALIDATOR.validate(request))) {
            // A value past both limits hears only of the contest's.
            if (contestFaults.stream().noneMatch(other -> Objects.equals(other.pointer(), fault.pointer()))) {
                faults.add(fault);
            }
        }
        faults.throwIfAny();
        return request.toGame();
    }
}
