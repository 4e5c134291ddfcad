package snake.web.capacity;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Component;
import snake.web.config.SnakeProperties;

/** Gives each request its {@link Admission}, and releases all that the request holds once its reply is written. */
@Component
class AdmissionFilter extends HttpFilter {
    private final SnakeProperties settings;
    private final Capacity capacity;

    AdmissionFilter(SnakeProperties settings, Capacity capacity) {
        this.settings = settings;
        this.capacity = capacity;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try (Admission admission = new Admission(capacity, settings.maxWait())) {
            request.setAttribute(Admission.ATTRIBUTE, admission);
            chain.doFilter(request, new PacedResponse(response, new MinimumRate(settings)));
        }
    }
}
