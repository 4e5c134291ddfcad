package snake.web.runtime;

import java.time.Duration;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the language runtimes that the build has packed, if it has. */
@Configuration(proxyBeanMethods = false)
class RuntimeConfiguration implements WebMvcConfigurer {

    private static final String PACKED = "classpath:/runtimes/";

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        // The list of runtimes, or else an empty one.
        registry.addResourceHandler("/runtimes/*.json")
                .addResourceLocations(PACKED, "classpath:/no-runtimes/")
                .setCacheControl(CacheControl.noCache())
                .setUseLastModified(false);
        // Each address that it lists has the version in it.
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
