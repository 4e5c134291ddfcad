package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import snake.core.game.fault.Fault;
import snake.web.capacity.BodyReader;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;

/** Refuses a body without reading it, if its headers show that it is too large or is compressed. */
final class BodyHeadersInterceptor implements HandlerInterceptor {
    /** Only these values of {@code Content-Encoding} are refused, because some clients put a charset in that header. */
    private static final Pattern COMPRESSION =
            Pattern.compile("\\b(gzip|deflate|compress|br|zstd)\\b", Pattern.CASE_INSENSITIVE);

    private final BodyReader bodies;

    BodyHeadersInterceptor(BodyReader bodies) {
        this.bodies = bodies;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (!HttpMethod.POST.matches(request.getMethod()) || !(handler instanceof HandlerMethod)) {
            return true;
        }
        bodies.checkDeclaredSize(request);
        String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && COMPRESSION.matcher(encoding).find()) {
            response.setHeader(HttpHeaders.ACCEPT_ENCODING, "identity");
            throw ProblemException.of(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    HttpFaultCode.UNSUPPORTED_MEDIA_TYPE,
                    "http.contentEncoding",
                    Fault.quote(encoding));
        }
        return true;
    }
}
