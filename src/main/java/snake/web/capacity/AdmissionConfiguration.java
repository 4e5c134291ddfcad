package snake.web.capacity;

import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.util.WebUtils;

/** Where Spring MVC asks for slots, and how it lets go of a request that must wait for one. */
@Configuration(proxyBeanMethods = false)
class AdmissionConfiguration implements WebMvcConfigurer {

    private final HeavyWorkAdvice heavyWork;

    AdmissionConfiguration(HeavyWorkAdvice heavyWork) {
        this.heavyWork = heavyWork;
    }

    /** Last, so that a request with a faulty query hears of it without waiting. */
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(heavyWork).addPathPatterns("/api/**").order(Ordered.LOWEST_PRECEDENCE);
    }

    /** An abandoned reply ends in whatever exception its writer makes of that. None of them is a server error. */
    @Override
    public void extendHandlerExceptionResolvers(List<HandlerExceptionResolver> resolvers) {
        resolvers.add(0, (request, response, handler, exception) -> {
            PacedResponse reply = WebUtils.getNativeResponse(response, PacedResponse.class);
            return reply != null && reply.isAbandoned() ? new ModelAndView() : null;
        });
    }
}
