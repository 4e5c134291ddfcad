package snake.api.traffic;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import snake.api.problem.Problems;

/** Lets a request go on only when its whole body is in memory, so that no thread ever waits for a client to send. */
public final class IntakeFilter extends HttpFilter {
    private final Settings settings;
    private final Capacity capacity;
    private final Problems problems;

    public IntakeFilter(Settings settings, Capacity capacity, Problems problems) {
        this.settings = settings;
        this.capacity = capacity;
        this.problems = problems;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        RequestBody body = RequestBody.attachTo(request, capacity.memory);
        long length = request.getContentLengthLong();
        boolean chunked = length < 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
        if (length > 0
                && length
                        <= Math.min(
                                RequestBody.LIGHT_SIZE, settings.maxBodySize().toBytes())) {
            body.takeWhatHasArrived(request.getInputStream(), (int) length);
        }
        // Usually a small body comes with its headers, and the request is spared a second dispatch.
        if (chunked || body.size() < length) {
            new BodyReceiver(request, response, settings, problems).start();
        } else {
            chain.doFilter(request, response);
        }
    }
}
