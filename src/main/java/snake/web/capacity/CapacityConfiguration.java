package snake.web.capacity;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import snake.web.config.SnakeProperties;

/** Sizes the limits on load, and names the static files that are large enough to need a slot. */
@Configuration(proxyBeanMethods = false)
class CapacityConfiguration implements WebMvcConfigurer {
    /** The page cannot start without these files, so they never wait behind a download. */
    private static final List<String> EDITOR_FILES = List.of(
            "/webjars/ace-builds/css/*",
            "/webjars/ace-builds/src-min-noconflict/ace.js",
            "/webjars/ace-builds/src-min-noconflict/ext-whitespace.js",
            "/webjars/ace-builds/src-min-noconflict/mode-*");

    @Bean
    HeapBudget heapBudget(SnakeProperties settings, @Value("${server.tomcat.threads.max}") int threads) {
        return HeapBudget.of(settings, Runtime.getRuntime().maxMemory(), threads);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new LargeFileInterceptor())
                .addPathPatterns("/runtimes/*/**", "/webjars/**", "/swagger-ui/**", "/snake-checker.jar")
                .excludePathPatterns(EDITOR_FILES);
    }

    private static final class LargeFileInterceptor implements HandlerInterceptor {
        @Override
        public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
            Admission.of(request).admitFile();
            return true;
        }
    }
}
