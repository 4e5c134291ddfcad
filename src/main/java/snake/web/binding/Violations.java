package snake.web.binding;

import static java.util.Comparator.comparing;

import jakarta.validation.ConstraintViolation;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Annotation;
import java.util.Collection;
import java.util.List;
import org.springframework.validation.Errors;
import org.springframework.validation.FieldError;
import snake.core.game.fault.Fault;
import snake.core.game.fault.Term;

/** Turns the violations of Bean Validation into faults, which have a code and are worded in the caller's language. */
public final class Violations {
    private Violations() {}

    /** Returns a fault for each member of a body that {@code @Valid} has rejected. */
    public static List<Fault> faultsOfBody(Errors errors) {
        return errors.getFieldErrors().stream()
                .sorted(comparing(FieldError::getField))
                .map(Violations::faultOfMember)
                .toList();
    }

    /** Returns the fault for a violation of {@code @Min} or {@code @Max}. Its message calls the value {@code what}. */
    static Fault outOfRange(Object what, ConstraintViolation<?> violation) {
        Annotation constraint = violation.getConstraintDescriptor().getAnnotation();
        return constraint instanceof Min min
                ? Fault.tooLow(what, violation.getInvalidValue(), min.value())
                : Fault.tooHigh(what, violation.getInvalidValue(), ((Max) constraint).value());
    }

    private static Fault faultOfMember(FieldError error) {
        String pointer = "/" + error.getField();
        ConstraintViolation<?> violation = error.unwrap(ConstraintViolation.class);
        Fault fault = violation.getConstraintDescriptor().getAnnotation() instanceof Size size
                ? Fault.wrongCount(Term.at(pointer), ((Collection<?>) violation.getInvalidValue()).size(), size.max())
                : outOfRange(Term.at(pointer), violation);
        return fault.at(pointer);
    }
}
