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
import snake.game.Fault;
import snake.game.Term;

/** Turns the violations of Bean Validation into faults, which have a code and are worded in the caller's language. */
public final class Violations {
    private Violations() {}

    /** Returns a fault for each member of a body that {@code @Valid} has rejected. */
    public static List<Fault> faultsOfBody(Errors errors) {
        return errors.getFieldErrors().stream()
                .sorted(comparing(FieldError::getField))
                .map(error -> {
                    String pointer = "/" + error.getField();
                    return faultOf(Term.at(pointer), error.unwrap(ConstraintViolation.class))
                            .at(pointer);
                })
                .toList();
    }

    /** @param what the term or the parameter's name by which the message calls the value */
    static Fault faultOf(Object what, ConstraintViolation<?> violation) {
        Annotation constraint = violation.getConstraintDescriptor().getAnnotation();
        Object value = violation.getInvalidValue();
        if (constraint instanceof Min min) {
            return Fault.tooLow(what, value, min.value());
        }
        if (constraint instanceof Max max) {
            return Fault.tooHigh(what, value, max.value());
        }
        return Fault.wrongCount(what, ((Collection<?>) value).size(), ((Size) constraint).max());
    }
}
