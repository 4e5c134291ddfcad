package snake.web.reply;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Holds the path under which the service is mounted. Each path is empty, or starts but does not end with a slash.
 *
 * @param contextPath the servlet context path
 * @param publicPath the path as a caller sees it, including any prefix that a proxy has stripped
 */
public record ServicePath(String contextPath, String publicPath) {

    public static final ServicePath ROOT = new ServicePath("", "");

    /** Only plain paths are accepted, because a path can come from a client's headers, and is copied into replies. */
    private static final Pattern PLAIN_PATH = Pattern.compile("((?:/[A-Za-z0-9._~-]+){1,16})/?");

    public static ServicePath of(HttpServletRequest request) {
        return of(request, "");
    }

    /** Returns the paths, and falls back to {@code configured} for a request that lies outside the context path. */
    public static ServicePath of(HttpServletRequest request, String configured) {
        // The request is unwrapped, because Spring's ForwardedHeaderFilter hides the prefix if it is turned on.
        if (request instanceof HttpServletRequestWrapper wrapper) {
            return of((HttpServletRequest) wrapper.getRequest(), configured);
        }
        String contextPath = plainOr(request.getContextPath(), configured);
        return new ServicePath(contextPath, plainOr(request.getHeader("X-Forwarded-Prefix"), "") + contextPath);
    }

    private static String plainOr(@Nullable String path, String otherwise) {
        Matcher plain = PLAIN_PATH.matcher(requireNonNullElse(path, ""));
        return plain.matches() ? plain.group(1) : otherwise;
    }
}
