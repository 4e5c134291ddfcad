package snake.web.filter;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Adds the security headers that stop a browser from guessing a reply's type, or loading from other sites. */
@Component
@Order(1)
class PageHeadersFilter extends HttpFilter {
    private static final String POLICY = "default-src 'none'; script-src 'self'; img-src 'self' data: blob:; "
            + "connect-src 'self'; base-uri 'none'; form-action 'none'; style-src 'self'";
    private static final String SWAGGER_UI_POLICY = POLICY + " 'unsafe-inline'";

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        String path = request.getServletPath();
        if (!path.startsWith("/api/")) {
            response.setHeader("Content-Security-Policy", path.contains("/swagger-ui") ? SWAGGER_UI_POLICY : POLICY);
        }
        chain.doFilter(request, response);
    }
}
