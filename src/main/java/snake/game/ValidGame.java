package snake.game;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;

/**
 * The board, the start, the apples and the turns fit together, as {@link GameRules} says.
 *
 * <p>It stops at 100 violations. Cascading {@code @Valid} over 100,000 invalid apples would run out of memory.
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
            List<Fault> faults = GameRules.faultsOf(request);
            Violations.report(faults, context);
            return faults.isEmpty();
        }
    }
}
