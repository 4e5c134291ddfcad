package snake.web.tomcat;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.catalina.connector.ClientAbortException;
import org.apache.commons.io.IOUtils;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;
import org.springframework.web.servlet.DispatcherServlet;
import snake.web.capacity.BodyReader;
import snake.web.capacity.Capacity;

/**
 * Has Tomcat close the connection when a reply fails halfway, or when a refused body would keep a thread for nothing.
 * This filter is ordered outside {@code AdmissionFilter}, so the request has already given its permits back.
 */
@Component
@Order(4)
class DisconnectFilter extends HttpFilter {
    private final Capacity capacity;
    private final DataSize maxSwallowSize;
    private final Counter unfinished;

    DisconnectFilter(
            Capacity capacity,
            MeterRegistry meters,
            @Value("${server.tomcat.max-swallow-size}") DataSize maxSwallowSize) {
        this.capacity = capacity;
        this.maxSwallowSize = maxSwallowSize;
        this.unfinished = Counter.builder("snake.replies.unfinished")
                .description("Replies whose client left, or was cut off for reading too slowly")
                .register(meters);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try {
            chain.doFilter(request, response);
        } catch (IOException failure) {
            throw response.isCommitted() ? cutOff(failure) : failure;
        }
        boolean refused = response.getStatus() >= HttpServletResponse.SC_BAD_REQUEST;
        if (!refused && request.getAttribute(DispatcherServlet.EXCEPTION_ATTRIBUTE) instanceof Exception failure) {
            throw cutOff(failure);
        }
        if (refused && !response.isCommitted() && !request.getInputStream().isFinished()) {
            endUnreadBody(request, response);
        }
    }

    /** On this exception Tomcat closes the connection without ending the reply, so a part never looks whole. */
    private ClientAbortException cutOff(Exception failure) {
        unfinished.increment();
        return new ClientAbortException(failure);
    }

    /**
     * Reads and drops the rest of a refused body, because many clients look at the reply only after they have sent
     * everything. Tomcat does this itself under HTTP/1.1, but not under HTTP/2. If the client is too slow or threads
     * are short, the connection is closed instead.
     */
    private void endUnreadBody(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (response.getStatus() == HttpServletResponse.SC_REQUEST_TIMEOUT || capacity.isShortOfThreads()) {
            response.getOutputStream().close();
            throw new ClientAbortException("The rest of the body is not waited for");
        }
        if (BodyReader.isHttp2(request)) {
            response.flushBuffer();
            IOUtils.skip(request.getInputStream(), maxSwallowSize.toBytes());
        }
    }
}
