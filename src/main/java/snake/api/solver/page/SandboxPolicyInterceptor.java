package snake.api.solver.page;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * A worker takes its content security policy from its own script's response. This one replaces the page's: the worker
 * that runs a solver's program may compile what it is handed, and may make no request, not even to this service.
 */
final class SandboxPolicyInterceptor implements HandlerInterceptor {

    private static final String POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'; worker-src data:";

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        response.setHeader("Content-Security-Policy", POLICY);
        return true;
    }
}
