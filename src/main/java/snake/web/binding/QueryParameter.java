package snake.web.binding;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.metadata.ConstraintDescriptor;
import jakarta.validation.metadata.PropertyDescriptor;
import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.util.ClassUtils;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.web.problem.FaultViolations;
import tools.jackson.databind.json.JsonMapper;

/**
 * One component of a query record: a boolean, a whole number, an enum, a list of enums or a string. Its default is that
 * of its {@link Schema}. Its constraints are the validator's to judge, and are only worded here.
 */
final class QueryParameter {

    private final String name;
    private final Class<?> type;
    private final @Nullable String onlyWith;
    private final @Nullable String defaultText;
    private final @Nullable PropertyDescriptor constraints;

    /** By their spelling in a query. */
    private final Map<String, Object> options;

    QueryParameter(RecordComponent component, @Nullable PropertyDescriptor constraints) {
        this.constraints = constraints;
        name = component.getName();
        type = ClassUtils.resolvePrimitiveIfNecessary(component.getType());
        OnlyWith condition = component.getAnnotation(OnlyWith.class);
        onlyWith = condition == null ? null : condition.value();
        defaultText = MergedAnnotations.from(component.getAccessor())
                .get(Schema.class)
                .filterDefaultValues()
                .getValue("defaultValue", String.class)
                .orElse(null);
        options = optionsOf(
                type == List.class
                        ? ResolvableType.forType(component.getGenericType())
                                .getGeneric()
                                .toClass()
                        : type);
        if (options.isEmpty()
                && !List.of(String.class, Integer.class, Long.class).contains(type)) {
            throw new IllegalArgumentException("A query cannot give " + component);
        }
    }

    boolean isChoice() {
        return !options.isEmpty();
    }

    String name() {
        return name;
    }

    /** Tells the parser which choice holds, for the parameters that are {@link OnlyWith} it. */
    void putInForce(QueryParser query) {
        List<String> given = query.given(name);
        String chosen = given.isEmpty() ? "" : given.get(0).toLowerCase(Locale.ROOT);
        query.putInForce(name, options.containsKey(chosen) ? chosen : String.valueOf(defaultText));
    }

    /** The value given, or the default if there is none or it is at fault. */
    @Nullable
    Object read(QueryParser query) {
        if (onlyWith != null && !query.isMeaningful(name, onlyWith)) {
            return null;
        }
        if (type == List.class) {
            return query.choices(name, options.keySet()).stream()
                    .map(options::get)
                    .toList();
        }
        String given = validText(query);
        String text = given != null ? given : defaultText;
        if (text == null) {
            return null;
        }
        try {
            return convert(text);
        } catch (NumberFormatException tooLargeForItsType) {
            reportOutOfRange(query);
            return defaultValue();
        }
    }

    @Nullable
    Object defaultValue() {
        return defaultText == null ? null : convert(defaultText);
    }

    void report(ConstraintViolation<?> violation, QueryParser query) {
        Annotation constraint = violation.getConstraintDescriptor().getAnnotation();
        if (violation.getInvalidValue() == null) {
            // One that was given but is unreadable has been reported.
            if (query.given(name).isEmpty()) {
                query.report(name, FaultCode.MISSING, "parameter.missing");
            }
        } else if (constraint instanceof Min || constraint instanceof Max) {
            reportOutOfRange(query);
        } else {
            String value = Fault.quote(String.valueOf(violation.getInvalidValue()));
            query.report(name, FaultViolations.codeOf(violation), "parameter.invalid", value, violation.getMessage());
        }
    }

    /** Names both ends of the range, whichever was passed. */
    private void reportOutOfRange(QueryParser query) {
        long min = type == Integer.class ? Integer.MIN_VALUE : Long.MIN_VALUE;
        long max = type == Integer.class ? Integer.MAX_VALUE : Long.MAX_VALUE;
        for (ConstraintDescriptor<?> each :
                constraints == null ? Set.<ConstraintDescriptor<?>>of() : constraints.getConstraintDescriptors()) {
            min = each.getAnnotation() instanceof Min lowest ? lowest.value() : min;
            max = each.getAnnotation() instanceof Max highest ? highest.value() : max;
        }
        String text = query.given(name).stream().findFirst().orElse(String.valueOf(defaultText));
        query.report(name, FaultCode.OUT_OF_RANGE, "parameter.outOfRange", Fault.quote(text), min, max);
    }

    private @Nullable String validText(QueryParser query) {
        if (type == String.class) {
            return query.text(name);
        }
        return options.isEmpty() ? query.wholeNumber(name) : query.choice(name, options.keySet());
    }

    private @Nullable Object convert(String text) {
        if (type == Integer.class) {
            return Integer.valueOf(text);
        }
        if (type == Long.class) {
            return Long.valueOf(text);
        }
        return type == String.class ? text : options.get(text);
    }

    private static Map<String, Object> optionsOf(Class<?> type) {
        Object[] values = type == Boolean.class ? new Object[] {true, false} : type.getEnumConstants();
        Map<String, Object> options = new LinkedHashMap<>();
        for (Object value : values == null ? new Object[0] : values) {
            options.put(JsonMapper.shared().convertValue(value, String.class).toLowerCase(Locale.ROOT), value);
        }
        return options;
    }
}
