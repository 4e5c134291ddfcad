package snake.web.binding;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Has Spring bind an endpoint's {@link InputOptions}, and leaves them in the request for the body's converter. */
final class InputOptionsResolver implements HandlerMethodArgumentResolver {
    private final QueryArgumentResolver queries;

    InputOptionsResolver(QueryArgumentResolver queries) {
        this.queries = queries;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return InputOptions.class.isAssignableFrom(parameter.getParameterType());
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest webRequest,
            @Nullable WebDataBinderFactory binders)
            throws Exception {
        HttpServletRequest request = requireNonNull(webRequest.getNativeRequest(HttpServletRequest.class));
        // Without a query the options keep their defaults. Skipping the binder then saves a tenth of a small call.
        Object options = request.getQueryString() == null
                ? BeanUtils.instantiateClass(parameter.getParameterType())
                : queries.resolveArgument(parameter, container, webRequest, binders);
        request.setAttribute(InputOptions.ATTRIBUTE, options);
        return options;
    }
}
