package snake.web.binding;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpMethod;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Binds the query to a handler's {@link ParameterObject} records. Spring's own binder takes {@code trace=yes} and
 * ignores a misspelt name. This refuses both, and reports all faults at once, before the body is read.
 */
public final class QueryResolver implements HandlerInterceptor, HandlerMethodArgumentResolver {

    private final Map<Method, Binding> bindings = new ConcurrentHashMap<>();

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod method && !HttpMethod.OPTIONS.matches(request.getMethod())) {
            Binding binding = bindings.computeIfAbsent(method.getMethod(), Binding::of);
            QueryParser query = new QueryParser(request, binding.names());
            binding.records()
                    .forEach(record -> request.setAttribute(record.type().getName(), record.bind(query)));
            query.throwIfFaulty();
        }
        return true;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(ParameterObject.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return bound(parameter.getParameterType(), request);
    }

    /** The record of this type, which the request's handler must take. */
    public static <T> T bound(Class<T> type, RequestAttributes request) {
        return type.cast(requireNonNull(request.getAttribute(type.getName(), RequestAttributes.SCOPE_REQUEST)));
    }

    /** All that one handler takes. */
    private record Binding(List<String> names, List<QueryRecord> records) {

        static Binding of(Method handler) {
            List<QueryRecord> records = Stream.of(handler.getParameters())
                    .filter(parameter -> parameter.isAnnotationPresent(ParameterObject.class))
                    .map(parameter -> QueryRecord.of(parameter.getType()))
                    .collect(Collectors.toList());
            List<String> names = records.stream()
                    .flatMap(record -> record.parameters().stream())
                    .map(QueryParameter::name)
                    .toList();
            // The last record says how the input is read, and its faults are the first to mend.
            Collections.reverse(records);
            return new Binding(names, records);
        }
    }

    private record QueryRecord(Class<?> type, Constructor<?> constructor, List<QueryParameter> parameters) {

        static QueryRecord of(Class<?> type) {
            return new QueryRecord(
                    type,
                    BeanUtils.getResolvableConstructor(type),
                    Stream.of(type.getRecordComponents())
                            .map(QueryParameter::new)
                            .toList());
        }

        Object bind(QueryParser query) {
            Set<String> inForce = new HashSet<>();
            Object[] values = parameters.stream()
                    .map(parameter -> parameter.read(query, inForce))
                    .toArray();
            Object record = BeanUtils.instantiateClass(constructor, values);
            if (record instanceof CheckedQuery checked) {
                checked.check(query);
            }
            return record;
        }
    }
}
