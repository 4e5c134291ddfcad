package snake.web.capacity;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import snake.web.config.SnakeProperties;
import snake.web.problem.ProblemException;
import snake.web.problem.Problems;

/**
 * Bounds the requests that are heavy, and ends one whose client has left or fallen behind. A request that finds no slot
 * gives its thread back, and is dispatched again when its turn has come or its time is up.
 */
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
        Admission admission = Admission.of(request).orElseGet(() -> admit(request));
        try {
            if (admission.stopWaiting()) {
                serve(request, response, chain, admission);
            } else {
                problems.send(ProblemException.busy(), request, response);
            }
        } finally {
            if (!admission.mustWait()) {
                admission.release();
            }
        }
        if (admission.mustWait()) {
            // The next dispatch makes the whole reply again, with its headers.
            response.reset();
            ParkedRequest parked = ParkedRequest.of(request);
            boolean mayWait = parked.takePlace(capacity.parked, ParkedRequest.Reason.TURN);
            parked.awaitTurn(admission.permit(), mayWait ? settings.maxWait() : Duration.ZERO);
        }
    }

    private Admission admit(HttpServletRequest request) {
        return request.getServletPath().startsWith("/api/")
                ? Admission.attachTo(
                        request,
                        capacity::slotsFor,
                        IntakeFilter.bodyOf(request).size())
                : Admission.attachTo(request, anyWeight -> capacity.files, 0);
    }

    private void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain, Admission admission)
            throws IOException, ServletException {
        ClientConnection connection = ClientConnection.of(request, response);
        PacedResponse reply = new PacedResponse(response, connection, admission, settings);
        try {
            chain.doFilter(request, reply);
            reply.finish();
        } catch (IOException | ServletException | RuntimeException failure) {
            if (!reply.isAbandoned()) {
                throw failure;
            }
        }
        if (reply.hasClientFailed()) {
            unfinished.increment();
            connection.abort();
        }
    }
}
