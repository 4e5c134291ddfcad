package snake.web.capacity;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.http.HttpHeaders;
import snake.web.config.SnakeProperties;
import snake.web.problem.ProblemException;
import snake.web.problem.Problems;

/** Lets a request go on only when its whole body is in memory, so that no thread ever waits for a client to send. */
public final class IntakeFilter extends HttpFilter {

    private final SnakeProperties settings;
    private final Capacity capacity;
    private final Problems problems;

    public IntakeFilter(SnakeProperties settings, Capacity capacity, Problems problems) {
        this.settings = settings;
        this.capacity = capacity;
        this.problems = problems;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        ReceivedBody body = ReceivedBody.attachTo(request);
        long length = request.getContentLengthLong();
        boolean chunked = length < 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
        boolean light = !chunked
                && length
                        <= Math.min(
                                ReceivedBody.LIGHT_SIZE, settings.maxBodySize().toBytes());
        // Usually a small body comes with its headers, and the request is spared a second dispatch.
        InputStream in = request.getInputStream();
        while (light && body.size() < length && in.available() > 0) {
            body.readFrom(in);
        }
        if (!chunked && body.size() >= length) {
            chain.doFilter(request, response);
            return;
        }
        try {
            // Light bodies count as a kind of their own, so that large uploads leave room for them.
            Bulkhead.Permit upload = capacity.uploads.acquire(light ? WorkKind.OTHER : WorkKind.LARGE_UPLOAD, 1);
            new BodyReceiver(request, response, upload, capacity.memory, settings, problems).start();
        } catch (ProblemException busy) {
            response.setHeader(HttpHeaders.CONNECTION, "close");
            problems.send(busy, request, response);
        }
    }
}
