package snake.web.binding;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Validator;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import snake.format.GameFormat;
import snake.web.capacity.BufferedRequest;
import snake.web.capacity.ReceivedBody;

/**
 * Labels a body for the API as what it is: JSON or text, with the query's {@link InputOptions}. Clients label bodies
 * without being told to. {@code curl -d} calls each a form, which Spring would take apart and put together again.
 */
@Component
@FilterRegistration(dispatcherTypes = {DispatcherType.REQUEST, DispatcherType.ASYNC})
class ContentTypeFilter extends HttpFilter {

    private static final Set<String> SAYS_NOTHING = Set.of(
            "",
            MediaType.TEXT_PLAIN_VALUE,
            MediaType.APPLICATION_OCTET_STREAM_VALUE,
            MediaType.APPLICATION_FORM_URLENCODED_VALUE);

    private final QueryRecord<InputOptions> inputOptions;

    ContentTypeFilter(Validator validator) {
        inputOptions = new QueryRecord<>(InputOptions.class, validator, /* validated= */ false);
    }

    /** The content type in lower case and without its parameters, which may be malformed; or an empty string. */
    static String bareTypeOf(HttpServletRequest request) {
        String type = requireNonNullElse(request.getContentType(), "");
        return type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        chain.doFilter(relabel(request), response);
    }

    private HttpServletRequest relabel(HttpServletRequest request) throws IOException {
        if (!HttpMethod.POST.matches(request.getMethod())) {
            // No other method has its body read, but Spring would still fail on a malformed type.
            return request.getContentType() == null
                    ? request
                    : new RelabelledRequest(request, ReceivedBody.from(request.getInputStream()), null);
        }
        String declared = bareTypeOf(request);
        boolean declaredJson = declared.equals(MediaType.APPLICATION_JSON_VALUE);
        boolean isApi = (request.getServletPath() + requireNonNullElse(request.getPathInfo(), "")).startsWith("/api/");
        if (!isApi || !(declaredJson || SAYS_NOTHING.contains(declared))) {
            return request;
        }
        ReceivedBody body = ReceivedBody.from(request.getInputStream());
        MediaType type =
                declaredJson || GameFormat.looksLikeJson(body) ? MediaType.APPLICATION_JSON : MediaType.TEXT_PLAIN;
        // A faulty option has its default here. The resolver refuses it before the body is read.
        InputOptions options = inputOptions.bind(new QueryParser(request.getQueryString()));
        return new RelabelledRequest(request, body, options.addTo(type).toString());
    }

    private static final class RelabelledRequest extends BufferedRequest {
        private final @Nullable String contentType;

        RelabelledRequest(HttpServletRequest request, ReceivedBody body, @Nullable String contentType) {
            super(request, body);
            this.contentType = contentType;
        }

        @Override
        public @Nullable String getContentType() {
            return contentType;
        }

        /** That of the declared type. Bodies are decoded by their own bytes. */
        @Override
        public @Nullable String getCharacterEncoding() {
            return null;
        }

        @Override
        public @Nullable String getHeader(String name) {
            return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name) ? contentType : super.getHeader(name);
        }

        @Override
        public Enumeration<String> getHeaders(String name) {
            return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name)
                    ? Collections.enumeration(Stream.ofNullable(contentType).toList())
                    : super.getHeaders(name);
        }
    }
}
