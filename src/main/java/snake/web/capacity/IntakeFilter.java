package snake.web.capacity;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.http.HttpHeaders;
import snake.web.config.SnakeProperties;
import snake.web.problem.Problems;

/** Lets a request go on only when its whole body is in memory, so that no thread ever waits for a client to send. */
public final class IntakeFilter extends HttpFilter {

    private static final String BODY = ReceivedBody.class.getName();
    private static final String RECEIVER = BodyReceiver.class.getName();

    private final SnakeProperties settings;
    private final Capacity capacity;
    private final Problems problems;

    public IntakeFilter(SnakeProperties settings, Capacity capacity, Problems problems) {
        this.settings = settings;
        this.capacity = capacity;
        this.problems = problems;
    }

    /** The body of a request that has passed this filter. */
    static ReceivedBody bodyOf(ServletRequest request) {
        return (ReceivedBody) request.getAttribute(BODY);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        boolean isWhole;
        if (request.getAttribute(RECEIVER) instanceof BodyReceiver receiver) {
            isWhole = receiver.resume();
        } else {
            isWhole = request.getAttribute(BODY) != null || receive(request, response);
        }
        if (isWhole) {
            chain.doFilter(new BufferedRequest(request, bodyOf(request)), response);
        }
    }

    /** Whether the whole body is there already. If not, the request is dispatched again when it is. */
    private boolean receive(HttpServletRequest request, HttpServletResponse response) throws IOException {
        long length = request.getContentLengthLong();
        ReceivedBody body = new ReceivedBody(length);
        request.setAttribute(BODY, body);
        boolean isOpenEnded = length < 0 && hasUndeclaredBody(request);
        boolean isLight = !isOpenEnded
                && length
                        <= Math.min(
                                ReceivedBody.LIGHT_SIZE, settings.maxBodySize().toBytes());
        // Usually a small body comes with its headers, and the request is spared a second dispatch.
        InputStream in = request.getInputStream();
        while (isLight && body.size() < length && in.available() > 0) {
            body.readFrom(in);
        }
        if (!isOpenEnded && body.size() >= length) {
            return true;
        }
        BodyReceiver receiver = new BodyReceiver(request, response, body, settings, capacity, problems);
        request.setAttribute(RECEIVER, receiver);
        receiver.start(isLight ? ParkedRequest.Reason.LIGHT_BODY : ParkedRequest.Reason.LARGE_BODY);
        return false;
    }

    static boolean isHttp1(ServletRequest request) {
        return request.getProtocol().startsWith("HTTP/1");
    }

    /** HTTP/2 has no header that announces one. */
    private static boolean hasUndeclaredBody(HttpServletRequest request) throws IOException {
        return isHttp1(request)
                ? request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null
                : !request.getInputStream().isFinished();
    }
}
