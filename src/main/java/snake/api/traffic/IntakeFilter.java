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
        if (length <= 0 && !chunked) {
            chain.doFilter(request, response);
        } else if (!chunked && isLight(length) && request.getInputStream().available() >= length) {
            // The usual case: a small body came with its headers, and reading it cannot block.
            body.set(request.getInputStream().readNBytes((int) length));
            chain.doFilter(request, response);
        } else {
            new BodyReceiver(request, response, settings, problems).start();
        }
    }

    private boolean isLight(long length) {
        return length <= Math.min(RequestBody.LIGHT_SIZE, settings.maxBodySize().toBytes());
    }
}
