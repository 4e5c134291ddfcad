package snake.web.reply;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;

/**
 * Chooses a {@link ReplyType} by {@code Accept}, and makes it the reply's type. Spring resolves arguments from left to
 * right, so one that stands after the body is chosen only for a valid body, and a 406 never hides a better error.
 */
public final class ReplyTypeResolver implements HandlerMethodArgumentResolver {

    private final Map<Method, List<MediaType>> offersByHandler = new ConcurrentHashMap<>();

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == ReplyType.class;
    }

    @Override
    public ReplyType resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        List<MediaType> offers =
                offersByHandler.computeIfAbsent(requireNonNull(parameter.getMethod()), ReplyTypeResolver::offersOf);
        MediaType chosen = Accept.choose(requireNonNull(request.getNativeRequest(HttpServletRequest.class)), offers)
                .orElseThrow(() -> ProblemException.of(
                        HttpStatus.NOT_ACCEPTABLE,
                        HttpFaultCode.NOT_ACCEPTABLE,
                        "http.accept",
                        MediaType.toString(offers)));
        ReplyType type = chosen.equals(MediaType.TEXT_PLAIN) ? ReplyType.TEXT : ReplyType.JSON;
        requireNonNull(request.getNativeResponse(HttpServletResponse.class))
                .setContentType(type.mediaType().toString());
        return type;
    }

    private static List<MediaType> offersOf(Method handler) {
        ResolvableType returned = ResolvableType.forMethodReturnType(handler);
        Class<?> reply = (returned.hasGenerics() ? returned.getGeneric() : returned).toClass();
        return PlainText.class.isAssignableFrom(reply)
                ? List.of(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN)
                : List.of(MediaType.APPLICATION_JSON);
    }
}
