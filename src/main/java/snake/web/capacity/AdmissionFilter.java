package snake.web.capacity;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import snake.web.config.HeapBudget;
import snake.web.config.SnakeProperties;
import snake.web.problem.ProblemException;
import snake.web.problem.Problems;

/** Bounds the requests that are heavy, and ends one whose client has left or fallen behind. */
public final class AdmissionFilter extends HttpFilter {

    private final SnakeProperties settings;
    private final Capacity capacity;
    private final Problems problems;
    private final Counter unfinished;

    public AdmissionFilter(SnakeProperties settings, Capacity capacity, Problems problems, MeterRegistry meters) {
        this.settings = settings;
        this.capacity = capacity;
        this.problems = problems;
        this.unfinished = Counter.builder("snake.replies.unfinished")
                .description("Replies whose client left, or was cut off for reading too slowly")
                .register(meters);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        boolean isApi = request.getServletPath().startsWith("/api/");
        Admission admission = new Admission(isApi ? capacity.heavyRequests : capacity.files, WorkKind.of(request));
        request.setAttribute(Admission.ATTRIBUTE, admission);
        Connection connection = Connection.of(request);
        PacedResponse reply = new PacedResponse(response, connection, admission, settings);
        try {
            long bodySize = ReceivedBody.of(request).size();
            if (isApi && bodySize > ReceivedBody.LIGHT_SIZE) {
                admission.acquire(HeapBudget.slotsFor(bodySize));
            }
            chain.doFilter(new ReplayedRequest(request), reply);
            reply.finish();
        } catch (ProblemException busy) {
            problems.send(busy, request, response);
        } catch (IOException | ServletException | RuntimeException failure) {
            if (!reply.hasClientFailed()) {
                throw failure;
            }
        } finally {
            if (reply.hasClientFailed()) {
                unfinished.increment();
                connection.abort();
            }
            admission.release();
        }
    }
}
