package snake.game;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.Collection;
import java.util.List;
import org.hibernate.validator.constraintvalidation.HibernateConstraintValidatorContext;
import org.hibernate.validator.engine.HibernateConstraintViolation;

/** Turns the violations of Bean Validation into faults, which have a code and are worded in the caller's language. */
public final class Violations {
    /** A validator gives its violations in no order. */
    private record NumberedFault(int number, Fault fault) {}

    private Violations() {}

    /** Adds a violation for each fault, which carries it. */
    static void report(List<Fault> faults, ConstraintValidatorContext context) {
        for (int i = 0; i < faults.size(); i++) {
            Fault fault = faults.get(i);
            context.disableDefaultConstraintViolation();
            context.unwrap(HibernateConstraintValidatorContext.class)
                    .withDynamicPayload(new NumberedFault(i + 1, fault))
                    .buildConstraintViolationWithTemplate(fault.pointer() + " is " + fault.code())
                    .addConstraintViolation();
        }
    }

    /** Those of the standard constraints come first, and then the others as they were reported. */
    public static List<Fault> faultsOf(Collection<? extends ConstraintViolation<?>> violations) {
        return violations.stream()
                .map(Violations::numbered)
                .sorted(comparingInt(NumberedFault::number))
                .limit(Faults.MOST)
                .map(NumberedFault::fault)
                .toList();
    }

    /** For a violation of {@code @Min} or {@code @Max}. */
    public static Fault outOfRange(Object what, ConstraintViolation<?> violation) {
        var constraint = violation.getConstraintDescriptor();
        String key = constraint.getAnnotation() instanceof Min ? "number.tooLow" : "number.tooHigh";
        Object bound = requireNonNull(constraint.getAttributes().get("value"));
        return Fault.of(FaultCode.OUT_OF_RANGE, key, what, violation.getInvalidValue(), bound);
    }

    private static NumberedFault numbered(ConstraintViolation<?> violation) {
        if (violation instanceof HibernateConstraintViolation<?> hibernate
                && hibernate.getDynamicPayload(Object.class) instanceof NumberedFault reported) {
            return reported;
        }
        String pointer = "/" + violation.getPropertyPath();
        Fault fault = violation.getConstraintDescriptor().getAnnotation() instanceof Size size
                ? Fault.wrongCount(Term.at(pointer), ((Collection<?>) violation.getInvalidValue()).size(), size.max())
                : outOfRange(Term.at(pointer), violation);
        return new NumberedFault(0, fault.at(pointer));
    }
}
