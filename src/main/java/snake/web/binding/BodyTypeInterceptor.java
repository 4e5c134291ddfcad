package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import snake.game.Fault;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;

/** Refuses a body whose headers say that no reader could make sense of it, after {@link ContentTypeFilter}. */
final class BodyTypeInterceptor implements HandlerInterceptor {

    private static final Set<String> READABLE_TYPES =
            Set.of(MediaType.APPLICATION_JSON_VALUE, MediaType.TEXT_PLAIN_VALUE);

    /** Not every {@code Content-Encoding}: some clients put a charset there, and their bodies are plain. */
    private static final Pattern COMPRESSION =
            Pattern.compile("\\b(gzip|deflate|compress|br|zstd)\\b", Pattern.CASE_INSENSITIVE);

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (!HttpMethod.POST.matches(request.getMethod()) || !(handler instanceof HandlerMethod)) {
            return true;
        }
        String type = ContentTypeFilter.bareTypeOf(request);
        if (!READABLE_TYPES.contains(type)) {
            throw unsupported("http.mediaType", type);
        }
        String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && COMPRESSION.matcher(encoding).find()) {
            response.setHeader(HttpHeaders.ACCEPT_ENCODING, "identity");
            throw unsupported("http.contentEncoding", encoding);
        }
        return true;
    }

    private static ProblemException unsupported(String messageKey, String header) {
        return ProblemException.of(
                HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                HttpFaultCode.UNSUPPORTED_MEDIA_TYPE,
                messageKey,
                Fault.quote(header));
    }
}
