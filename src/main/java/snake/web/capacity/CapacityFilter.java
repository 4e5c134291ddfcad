package snake.web.capacity;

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
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;
import org.springframework.web.servlet.DispatcherServlet;
import snake.config.SnakeProperties;

/** Gives each request its {@link Admission}, and hangs up on a client that would keep a thread for nothing. */
@Component
class CapacityFilter extends HttpFilter {
    private final SnakeProperties settings;
    private final Capacity capacity;
    private final DataSize mostDropped;
    private final Counter unfinished;

    CapacityFilter(
            SnakeProperties settings,
            Capacity capacity,
            MeterRegistry meters,
            @Value("${server.tomcat.max-swallow-size}") DataSize mostDropped) {
        this.mostDropped = mostDropped;
        this.settings = settings;
        this.capacity = capacity;
        this.unfinished = Counter.builder("snake.replies.unfinished")
                .description("Replies whose client left, or was cut off for reading too slowly")
                .register(meters);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try (Admission admission = new Admission(capacity, settings.maxWait())) {
            request.setAttribute(Admission.ATTRIBUTE, admission);
            chain.doFilter(request, new PacedResponse(response, new MinimumRate(settings)));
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
     * Many clients look at a refusal only after they have sent all, so the rest of the body is read and dropped, unless
     * its client is too slow or threads are short. Tomcat does that under HTTP/1.1, but not under HTTP/2.
     */
    private void endUnreadBody(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (response.getStatus() == HttpServletResponse.SC_REQUEST_TIMEOUT || capacity.places.isUsedUp()) {
            response.getOutputStream().close();
            throw new ClientAbortException("The rest of the body is not waited for");
        }
        if (BodyReader.isHttp2(request)) {
            response.flushBuffer();
            IOUtils.skip(request.getInputStream(), mostDropped.toBytes());
        }
    }
}
