package snake;

import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.context.TypeExcludeFilter;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.ComponentScan.Filter;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.FilterType;
import org.springframework.context.annotation.PropertySource;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Adds the solver's tools to the service, unless {@code snake.api-only} is true. The service needs none of them. */
@Configuration(proxyBeanMethods = false)
class SolverToolsConfiguration {
    private static final String API_ONLY = "snake.api-only";

    /** The exclude filter lets Spring Boot's test slices choose among these components, as they do among the others. */
    @Configuration(proxyBeanMethods = false)
    @ConditionalOnBooleanProperty(name = API_ONLY, havingValue = false)
    @ComponentScan(
            basePackages = "snake.api.solver",
            excludeFilters = @Filter(type = FilterType.CUSTOM, classes = TypeExcludeFilter.class))
    static class WithTools {}

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnBooleanProperty(API_ONLY)
    @PropertySource("classpath:api-only.properties")
    static class WithoutTools implements WebMvcConfigurer {
        @Override
        public void addViewControllers(ViewControllerRegistry registry) {
            // An explicit status keeps the redirect relative, so it works behind a proxy's prefix.
            registry.addRedirectViewController("/", "swagger-ui.html").setStatusCode(HttpStatus.FOUND);
        }
    }
}
