package snake.api.solver.page;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Sets the content security policy of the worker that runs a solver's program. A worker takes its policy from its own
 * script's response. This one may compile what it is handed, but may make no request, not even to this service.
 */
final class SandboxPolicyInterceptor implements HandlerInterceptor {

    private static final String POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'; worker-src data:";

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        response.setHeader("Content-Security-Policy", POLICY);
        return true;
    }
}
