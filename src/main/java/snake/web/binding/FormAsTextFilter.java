package snake.web.binding;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/**
 * Relabels a form body or an untyped body as plain text. {@code curl -d} calls every body a form, which Spring would
 * take apart and encode again. The filter also drops the charset, which may be malformed and is never used.
 */
@Component
class FormAsTextFilter extends HttpFilter {
    private static final Set<String> UNSPECIFIC_TYPES =
            Set.of("", MediaType.APPLICATION_OCTET_STREAM_VALUE, MediaType.APPLICATION_FORM_URLENCODED_VALUE);

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String declared = requireNonNullElse(request.getContentType(), "");
        String bare = declared.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
        // Only a POST has its body read, but Spring would refuse a malformed type on any method.
        boolean isPost = HttpMethod.POST.matches(request.getMethod());
        String type = isPost && !UNSPECIFIC_TYPES.contains(bare) ? bare : MediaType.TEXT_PLAIN_VALUE;
        chain.doFilter(type.equals(declared) ? request : new RetypedRequest(request, type), response);
    }

    private static final class RetypedRequest extends HttpServletRequestWrapper {
        private final String type;

        RetypedRequest(HttpServletRequest request, String type) {
            super(request);
            this.type = type;
        }

        @Override
        public String getContentType() {
            return type;
        }

        @Override
        public @Nullable String getCharacterEncoding() {
            return null;
        }

        @Override
        public @Nullable String getHeader(String name) {
            return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name) ? type : super.getHeader(name);
        }

        @Override
        public Enumeration<String> getHeaders(String name) {
            return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name)
                    ? Collections.enumeration(List.of(type))
                    : super.getHeaders(name);
        }
    }
}
