package snake.web.binding;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.core.convert.support.DefaultConversionService;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.json.JsonMapper;

/**
 * One component of a query record, as its type and annotations declare it: a boolean, a number within its {@link Min}
 * and {@link Max}, an enum, a list of enums or a string. Its default is that of its {@link Schema}.
 */
final class QueryParameter {

    private final String name;
    private final Class<?> type;
    private final long min;
    private final long max;
    private final boolean required;
    private final @Nullable String onlyWith;
    private final @Nullable String defaultText;

    /** By their spelling in a query. */
    private final Map<String, Object> options;

    QueryParameter(RecordComponent component) {
        MergedAnnotations annotations = MergedAnnotations.from(component.getAccessor());
        name = component.getName();
        type = ClassUtils.resolvePrimitiveIfNecessary(component.getType());
        min = annotations.get(Min.class).getValue("value", Long.class).orElse(Long.MIN_VALUE);
        max = annotations.get(Max.class).getValue("value", Long.class).orElse(Long.MAX_VALUE);
        required = annotations.isPresent(NotNull.class);
        onlyWith = component.isAnnotationPresent(OnlyWith.class)
                ? component.getAnnotation(OnlyWith.class).value()
                : null;
        defaultText = annotations
                .get(Schema.class)
                .getValue("defaultValue", String.class)
                .filter(text -> !text.isEmpty())
                .orElse(null);
        options = optionsOf(
                type == List.class
                        ? ResolvableType.forType(component.getGenericType())
                                .getGeneric()
                                .toClass()
                        : type);
    }

    String name() {
        return name;
    }

    /** Adds this parameter's {@code name=value} to {@code inForce}, which holds those of the parameters before it. */
    @Nullable
    Object read(QueryParser query, Set<String> inForce) {
        if (onlyWith != null && !inForce.contains(onlyWith)) {
            query.refuseWithout(name, onlyWith);
            return null;
        }
        if (type == List.class) {
            return query.choices(name, options.keySet()).stream()
                    .map(options::get)
                    .toList();
        }
        if (required) {
            query.require(name);
        }
        String text = validText(query);
        text = text != null ? text : defaultText;
        if (text == null) {
            return null;
        }
        inForce.add(name + "=" + text);
        return options.isEmpty()
                ? DefaultConversionService.getSharedInstance()
                        .convert(type == String.class ? text : Long.valueOf(text), type)
                : options.get(text);
    }

    private @Nullable String validText(QueryParser query) {
        if (type == String.class) {
            return query.text(name);
        }
        return options.isEmpty() ? query.number(name, min, max) : query.choice(name, options.keySet());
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
