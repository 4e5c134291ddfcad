package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.Validator;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.validation.annotation.Validated;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import snake.game.Faults;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/**
 * Binds the query to a handler's {@link ParameterObject} records, and validates those that are marked {@link Valid}.
 * Spring's own binder takes {@code trace=yes} and ignores a misspelt name. This refuses both, and reports all faults at
 * once, before the body is read.
 */
final class QueryResolver implements HandlerInterceptor, HandlerMethodArgumentResolver {

    /** All that one handler takes. */
    private record Binding(List<QueryRecord<?>> records, boolean takesInputOptions, List<String> names) {}

    private final Map<Method, Binding> bindings = new ConcurrentHashMap<>();
    private final Validator validator;
    private final QueryRecord<InputOptions> inputOptions;

    QueryResolver(Validator validator) {
        this.validator = validator;
        this.inputOptions = new QueryRecord<>(InputOptions.class, validator, /* validated= */ true);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod method && !HttpMethod.OPTIONS.matches(request.getMethod())) {
            bind(bindings.computeIfAbsent(method.getMethod(), this::bindingOf), request);
        }
        return true;
    }

    private void bind(Binding binding, HttpServletRequest request) {
        QueryParser query = new QueryParser(request.getQueryString());
        query.refuseAllBut(binding.names());
        binding.records().forEach(record -> record.putChoicesInForce(query));
        if (binding.takesInputOptions()) {
            boolean bodyIsJson = ContentTypeFilter.bareTypeOf(request).equals(MediaType.APPLICATION_JSON_VALUE);
            query.faults().addAll(inputOptions.bind(query).conflicts(bodyIsJson));
        }
        binding.records().forEach(record -> request.setAttribute(record.type().getName(), record.bind(query)));
        if (!query.faults().isEmpty()) {
            throw new ProblemException(
                    ProblemType.INVALID_PARAMETER,
                    query.faults().stream().limit(Faults.MOST).toList());
        }
    }

    private Binding bindingOf(Method handler) {
        List<QueryRecord<?>> records = Stream.of(handler.getParameters())
                .filter(parameter -> parameter.isAnnotationPresent(ParameterObject.class))
                .<QueryRecord<?>>map(parameter -> new QueryRecord<>(
                        parameter.getType(),
                        validator,
                        parameter.isAnnotationPresent(Valid.class) || parameter.isAnnotationPresent(Validated.class)))
                .toList();
        boolean takesInputOptions = handler.isAnnotationPresent(AcceptsInputOptions.class);
        List<String> names = Stream.concat(
                        records.stream(), takesInputOptions ? Stream.of(inputOptions) : Stream.empty())
                .flatMap(record -> record.names().stream())
                .toList();
        return new Binding(records, takesInputOptions, names);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(ParameterObject.class);
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return request.getAttribute(parameter.getParameterType().getName(), RequestAttributes.SCOPE_REQUEST);
    }
}
