package snake.web.binding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.validation.ConstraintViolation;
import java.lang.reflect.Field;
import java.net.URLDecoder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.core.ResolvableType;
import org.springframework.util.StringUtils;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.MethodArgumentNotValidException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.web.problem.HttpFaultCode;

/** Makes the faults of query parameters. Each message's first argument is the parameter's name. */
public final class QueryFaults {
    private QueryFaults() {}

    /** Converts the errors of Spring's binder to faults, sorted by parameter name. */
    public static List<Fault> of(MethodArgumentNotValidException invalid) {
        Map<String, Field> parameters =
                QueryParameters.of(requireNonNull(invalid.getParameter().getMethod()));
        return invalid.getFieldErrors().stream()
                .sorted(Comparator.comparing(FieldError::getField))
                .map(error -> of(error, requireNonNull(parameters.get(error.getField()))))
                .toList();
    }

    /** Finds the broken parameter in a query that Tomcat cannot decode, since Tomcat does not say which one it is. */
    public static Fault undecodable(String query) {
        for (String pair : StringUtils.delimitedListToStringArray(query, "&")) {
            String[] nameAndValue = pair.split("=", 2);
            if (!pair.isEmpty() && (nameAndValue[0].isEmpty() || !isDecodable(pair))) {
                Fault.Code code = isDecodable(nameAndValue[0]) && !nameAndValue[0].isEmpty()
                        ? FaultCode.UNKNOWN_VALUE
                        : HttpFaultCode.UNKNOWN_PARAMETER;
                return of(Fault.quote(nameAndValue[0]), code, "parameter.undecodable");
            }
        }
        return Fault.of(HttpFaultCode.UNKNOWN_PARAMETER, "parameter.brokenQuery");
    }

    static Fault of(String name, Fault.Code code, String messageKey, Object... arguments) {
        Object[] all = Stream.concat(Stream.of(name), Stream.of(arguments)).toArray();
        return Fault.of(code, messageKey, all).inParameter(name);
    }

    /** Returns the fault for a text that cannot be converted to the parameter's type. */
    static Fault unreadable(Field parameter, String text) {
        ResolvableType declared = ResolvableType.forField(parameter);
        Class<?> type = (declared.hasGenerics() ? declared.getGeneric() : declared).toClass();
        String name = parameter.getName();
        if (Number.class.isAssignableFrom(type)) {
            return text.matches("-?[0-9]+")
                    ? of(name, FaultCode.OUT_OF_RANGE, "number.huge", Fault.quote(text))
                    : of(name, FaultCode.NOT_AN_INTEGER, "parameter.notWhole", Fault.quote(text));
        }
        String options = type.isEnum() ? String.join(", ", EnumConverterFactory.namesOf(type)) : "true, false";
        return of(name, FaultCode.UNKNOWN_VALUE, "parameter.unknownValue", Fault.quote(text), options);
    }

    private static Fault of(FieldError error, Field parameter) {
        String name = error.getField();
        Object value = error.getRejectedValue();
        if (error.isBindingFailure()) {
            Object[] values = value instanceof Object[] several ? several : new Object[] {value};
            return unreadable(parameter, StringUtils.arrayToCommaDelimitedString(values));
        }
        if (!error.contains(ConstraintViolation.class)) {
            Object[] arguments = requireNonNullElse(error.getArguments(), new Object[0]);
            return of(name, HttpFaultCode.CONFLICTING_PARAMETERS, requireNonNull(error.getCode()), arguments);
        }
        return value == null
                ? of(name, FaultCode.MISSING, "parameter.missing")
                : Violations.outOfRange(name, error.unwrap(ConstraintViolation.class))
                        .inParameter(name);
    }

    private static boolean isDecodable(String text) {
        try {
            return URLDecoder.decode(text, UTF_8).indexOf('\uFFFD') < 0;
        } catch (IllegalArgumentException brokenEscape) {
            return false;
        }
    }
}
