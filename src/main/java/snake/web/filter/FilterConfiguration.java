package snake.web.filter;

import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.filter.RequestContextFilter;
import snake.web.capacity.AdmissionFilter;
import snake.web.capacity.Capacity;
import snake.web.capacity.IntakeFilter;
import snake.web.config.SnakeProperties;
import snake.web.problem.Problems;

/** What a request passes on its way to a controller, in order. */
@Configuration(proxyBeanMethods = false)
class FilterConfiguration {

    @Bean
    FilterRegistrationBean<Filter> pageHeaders() {
        return inOrder(1, new PageHeadersFilter());
    }

    @Bean
    FilterRegistrationBean<Filter> crossOrigin(SnakeProperties settings, Problems problems) {
        return inOrder(2, new CrossOriginFilter(settings.allowedOrigins(), problems));
    }

    @Bean
    FilterRegistrationBean<Filter> plainPath() {
        return inOrder(3, new PlainPathFilter());
    }

    @Bean
    FilterRegistrationBean<Filter> intake(SnakeProperties settings, Capacity capacity, Problems problems) {
        return inOrder(4, new IntakeFilter(settings, capacity, problems));
    }

    @Bean
    FilterRegistrationBean<Filter> admission(
            SnakeProperties settings, Capacity capacity, Problems problems, MeterRegistry meters) {
        return inOrder(5, new AdmissionFilter(settings, capacity, problems, meters));
    }

    /** The dispatcher servlet binds the request to its thread anyway, and no filter needs that done earlier. */
    @Bean
    FilterRegistrationBean<RequestContextFilter> noRequestContextFilter() {
        FilterRegistrationBean<RequestContextFilter> registration =
                new FilterRegistrationBean<>(new RequestContextFilter());
        registration.setEnabled(false);
        return registration;
    }

    private static FilterRegistrationBean<Filter> inOrder(int order, Filter filter) {
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>(filter);
        registration.setOrder(order);
        // A request that has waited, for its body or its turn, starts again at the first filter.
        registration.setDispatcherTypes(DispatcherType.REQUEST, DispatcherType.ASYNC);
        return registration;
    }
}
