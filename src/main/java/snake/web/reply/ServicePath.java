package snake.web.reply;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the service stands under its host. Each path is empty, or has a slash before it and none after.
 *
 * @param contextPath the service's own
 * @param publicPath the same as a caller sees it, behind any prefix that a proxy has stripped
 */
public record ServicePath(String contextPath, String publicPath) {

    public static final ServicePath ROOT = new ServicePath("", "");

    /** Both can come from a client's headers, and go into replies. */
    private static final Pattern PLAIN_PATH = Pattern.compile("((?:/[A-Za-z0-9._~-]+){1,16})/?");

    public static ServicePath of(HttpServletRequest request) {
        return of(request, "");
    }

    /** For a request that may lie outside the configured context path. */
    public static ServicePath of(HttpServletRequest request, String configured) {
        // Spring's ForwardedHeaderFilter hides the prefix, if an operator turns it on.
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
