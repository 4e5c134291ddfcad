package snake.api.traffic;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import snake.api.problem.Problems;
import snake.api.problem.Refusal;

/** Bounds the threads that send files. Swagger UI's script is large enough to block one if the client never reads. */
public final class FileGateFilter extends HttpFilter {
    private final Gate files;
    private final Problems problems;

    public FileGateFilter(Capacity capacity, Problems problems) {
        this.files = capacity.files;
        this.problems = problems;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = request.getServletPath();
        if (path.startsWith("/api/") || path.startsWith("/actuator/")) {
            chain.doFilter(request, response);
            return;
        }
        try {
            files.enter(1);
        } catch (Refusal busy) {
            problems.send(busy, request, response);
            return;
        }
        try {
            Connection.of(request).bePatient(Duration.ZERO);
            chain.doFilter(request, response);
            Connection.of(request).finishReply();
        } finally {
            files.leave(1);
        }
    }
}
