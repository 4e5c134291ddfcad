package snake.web.filter;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsUtils;
import snake.core.game.fault.Fault;
import snake.web.config.SnakeProperties;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.Problems;

/**
 * Lets pages on the allowed origins read replies. Unlike Spring's filter, it refuses only the preflights of other
 * origins, and leaves their other requests for the browser to block. So the service's own page works behind a proxy
 * that changes the scheme or host.
 */
@Component
@Order(2)
class CrossOriginFilter extends HttpFilter {
    private static final String PREFLIGHT_SECONDS = "3600";

    private final List<String> allowedOrigins;
    private final Problems problems;

    CrossOriginFilter(SnakeProperties settings, Problems problems) {
        this.allowedOrigins = settings.allowedOrigins();
        this.problems = problems;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        boolean allowed = origin != null && (allowedOrigins.contains("*") || allowedOrigins.contains(origin));
        if (!allowedOrigins.isEmpty()) {
            response.setHeader(HttpHeaders.VARY, HttpHeaders.ORIGIN);
        }
        if (allowed) {
            response.setHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            response.setHeader(
                    HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "Retry-After, Content-Disposition, X-Request-Id");
        }
        if (origin == null || !CorsUtils.isPreFlightRequest(request)) {
            chain.doFilter(request, response);
        } else if (allowed) {
            response.setStatus(HttpServletResponse.SC_NO_CONTENT);
            response.setHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST");
            // The star does not cover Authorization, which a proxy in front may need.
            response.setHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS, "*, Authorization");
            response.setHeader(HttpHeaders.ACCESS_CONTROL_MAX_AGE, PREFLIGHT_SECONDS);
        } else {
            String quoted = Fault.quote(origin);
            problems.send(
                    ProblemException.of(HttpStatus.FORBIDDEN, HttpFaultCode.ORIGIN_NOT_ALLOWED, "http.origin", quoted),
                    request,
                    response);
        }
    }
}
