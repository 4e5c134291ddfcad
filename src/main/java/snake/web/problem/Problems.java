package snake.web.problem;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.IntStream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import snake.web.reply.JsonReplyConverter;
import snake.web.reply.LanguageResolver;
import snake.web.reply.ServicePath;

/**
 * Makes and counts every error reply. It always sets the content type, so no {@code Accept} header can hide an error.
 */
@Component
public class Problems {

    private static final String RETRY_AFTER_SECONDS = "2";
    private static final int[] OTHER_STATUSES = {400, 403, 404, 405, 406, 408, 412, 415, 416, 417, 500, 501, 505};

    private final MeterRegistry meters;

    Problems(MeterRegistry meters) {
        this.meters = meters;
        // The counters start at zero now, because a rate misses the first event of a counter that appears with value 1.
        ProblemType.NAMED.forEach(this::counter);
        IntStream.of(OTHER_STATUSES).forEach(status -> counter(ProblemType.of(HttpStatus.valueOf(status))));
    }

    public ResponseEntity<Object> toResponse(ProblemException cause, HttpHeaders headers, HttpServletRequest request) {
        Locale language = LanguageResolver.languageOf(request);
        counter(cause.type()).increment();
        ResponseEntity.BodyBuilder response = ResponseEntity.status(cause.type().status())
                .headers(headers)
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .headers(LanguageResolver.headersFor(language));
        if (cause.type().equals(ProblemType.BUSY)) {
            response.header(HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS);
        }
        return response.body(new Problem(cause, language, ServicePath.of(request)));
    }

    /** Writes a problem directly, for the filters and valves that run outside Spring's exception handling. */
    public void send(ProblemException cause, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        ResponseEntity<Object> reply = toResponse(cause, HttpHeaders.EMPTY, request);
        byte[] body = JsonReplyConverter.toBytes(requireNonNull(reply.getBody()));
        response.setStatus(reply.getStatusCode().value());
        reply.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }

    private Counter counter(ProblemType type) {
        return Counter.builder("snake.refusals")
                .description("Error replies")
                .tag("reason", type.reason())
                .register(meters);
    }
}
