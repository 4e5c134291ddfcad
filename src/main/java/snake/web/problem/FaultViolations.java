package snake.web.problem;

import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.ConstraintViolation;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.hibernate.validator.constraintvalidation.HibernateConstraintValidatorContext;
import org.hibernate.validator.engine.HibernateConstraintViolation;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Faults;
import snake.i18n.FaultText;

/** Carries faults through Bean Validation: a constraint reports each as a violation, and the handler reads them back. */
public final class FaultViolations {

    /** The validator returns its violations in no order. */
    private record NumberedFault(int number, Fault fault) {}

    private FaultViolations() {}

    /** Each violation lies at the member of the validated record that its fault points into, if there is one. */
    public static void report(List<Fault> faults, Class<? extends Record> type, ConstraintValidatorContext context) {
        FaultText text = Problem.wordingIn(Locale.ENGLISH);
        context.disableDefaultConstraintViolation();
        for (int number = 0; number < faults.size(); number++) {
            Fault fault = faults.get(number);
            // A sentence quotes the user, so it must not be the template. Equal templates would merge two faults.
            String name = "fault" + number;
            var violation = context.unwrap(HibernateConstraintValidatorContext.class)
                    .withDynamicPayload(new NumberedFault(number, fault))
                    .addMessageParameter(name, text.sentence(fault))
                    .buildConstraintViolationWithTemplate("{" + name + "}");
            memberAt(fault, type)
                    .ifPresentOrElse(
                            member -> violation.addPropertyNode(member).addConstraintViolation(),
                            violation::addConstraintViolation);
        }
    }

    /** In the order in which they were reported. The violation of any other constraint is a fault too. */
    public static List<Fault> faultsOf(Stream<ConstraintViolation<?>> violations) {
        return violations
                .map(FaultViolations::numbered)
                .sorted(Comparator.comparingInt(NumberedFault::number))
                .limit(Faults.MOST)
                .map(NumberedFault::fault)
                .toList();
    }

    /** For a standard constraint, which has no code of its own. */
    public static FaultCode codeOf(ConstraintViolation<?> violation) {
        Object value = violation.getInvalidValue();
        if (value == null) {
            return FaultCode.MISSING;
        }
        return value instanceof Number ? FaultCode.OUT_OF_RANGE : FaultCode.UNKNOWN_VALUE;
    }

    private static NumberedFault numbered(ConstraintViolation<?> violation) {
        if (violation instanceof HibernateConstraintViolation<?> hibernate
                && hibernate.getDynamicPayload(Object.class) instanceof NumberedFault reported) {
            return reported;
        }
        String pointer =
                ("." + violation.getPropertyPath()).replaceAll("[.\\[]", "/").replaceAll("]|/$", "");
        Fault fault = Fault.of(codeOf(violation), "value.invalid", violation.getMessage());
        return new NumberedFault(Integer.MAX_VALUE, fault.at(pointer, Fault.NO_LINE));
    }

    private static Optional<String> memberAt(Fault fault, Class<? extends Record> type) {
        return Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .filter(name -> (fault.pointer() + "/").startsWith("/" + name + "/"))
                .findFirst();
    }
}
