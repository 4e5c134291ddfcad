package snake.api.simulation;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import snake.game.Fault;
import snake.web.problem.FaultViolations;

/**
 * The board size, the apples and the turns keep their limits and fit together. The rules stand in {@code
 * snake.game.GameValidator}, which the command line shares.
 *
 * <p>It is one constraint on the whole game, with a violation for each fault. Cascading {@code @Valid} over 100,000 invalid apples runs out of memory,
 * while the rules stop at 100 faults.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = ValidGame.Validator.class)
public @interface ValidGame {

    String message() default "must be a valid game";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    final class Validator implements ConstraintValidator<ValidGame, SimulationRequest> {

        @Override
        public boolean isValid(SimulationRequest request, ConstraintValidatorContext context) {
            List<Fault> faults = request.toDraft().faults();
            if (!faults.isEmpty()) {
                FaultViolations.report(faults, SimulationRequest.class, context);
            }
            return faults.isEmpty();
        }
    }
}
