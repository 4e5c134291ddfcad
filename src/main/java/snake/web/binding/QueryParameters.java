package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerMapping;

/** Finds an endpoint's query parameters by name. They are the fields of its {@link ParameterObject} arguments. */
final class QueryParameters {
    private static final Map<Method, Map<String, Field>> BY_ENDPOINT = new ConcurrentHashMap<>();

    private QueryParameters() {}

    static Map<String, Field> of(HttpServletRequest request) {
        return request.getAttribute(HandlerMapping.BEST_MATCHING_HANDLER_ATTRIBUTE) instanceof HandlerMethod endpoint
                ? of(endpoint.getMethod())
                : Map.of();
    }

    static Map<String, Field> of(Method endpoint) {
        return BY_ENDPOINT.computeIfAbsent(endpoint, QueryParameters::find);
    }

    private static Map<String, Field> find(Method endpoint) {
        Map<String, Field> byName = new LinkedHashMap<>();
        for (Parameter parameter : endpoint.getParameters()) {
            if (parameter.isAnnotationPresent(ParameterObject.class)) {
                ReflectionUtils.doWithFields(
                        parameter.getType(),
                        field -> byName.put(field.getName(), field),
                        field -> !Modifier.isStatic(field.getModifiers()));
            }
        }
        return byName;
    }
}
