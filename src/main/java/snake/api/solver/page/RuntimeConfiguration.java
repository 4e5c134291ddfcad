package snake.api.solver.page;

import java.time.Duration;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the language runtimes, if the build has packed them. Spring Boot serves the page's other files. */
@Configuration(proxyBeanMethods = false)
class RuntimeConfiguration implements WebMvcConfigurer {

    private static final String PACKED = "classpath:/runtimes/";

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        // If the build packed no runtimes, the second location serves an empty list.
        registry.addResourceHandler("/runtimes/*.json")
                .addResourceLocations(PACKED, "classpath:/no-runtimes/")
                .setCacheControl(CacheControl.noCache())
                .setUseLastModified(false);
        // These files can be cached for good, because each address has the version in it.
        registry.addResourceHandler("/runtimes/**")
                .addResourceLocations(PACKED)
                .setCacheControl(
                        CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable());
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new SandboxPolicyInterceptor()).addPathPatterns("/js/runner/gate.js");
    }
}
