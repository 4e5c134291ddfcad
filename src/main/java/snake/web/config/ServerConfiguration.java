package snake.web.config;

import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.web.filter.RequestContextFilter;
import snake.web.capacity.AdmissionFilter;
import snake.web.capacity.Capacity;
import snake.web.capacity.IntakeFilter;
import snake.web.problem.Problems;
import snake.web.tomcat.ConnectionValve;
import snake.web.tomcat.ProblemReportValve;
import snake.web.tomcat.SocketAwareProtocol;

/** What a request passes on its way to a controller, in order. */
@Configuration(proxyBeanMethods = false)
class ServerConfiguration {
    /**
     * The kernel would grow this to megabytes for a client that never reads, and a slow reader could then not be told
     * from one that has stopped. It still holds any short reply whole.
     */
    private static final int SOCKET_SEND_BUFFER = 128 * 1024;

    @Bean
    HeapBudget heapBudget(SnakeProperties settings) {
        return HeapBudget.of(settings, Runtime.getRuntime().maxMemory());
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> tomcat(
            HeapBudget budget, Environment environment, ObjectProvider<Problems> problems) {
        return factory -> {
            factory.setProtocol(SocketAwareProtocol.class.getName());
            factory.addEngineValves(new ConnectionValve());
            factory.addContextCustomizers(
                    context -> context.getParent().getPipeline().addValve(new ProblemReportValve(problems::getObject)));
            // Or the end of a forward would drop what the admission filter still holds back.
            factory.addContextCustomizers(context -> context.setSuspendWrappedResponseAfterForward(false));
            factory.addConnectorCustomizers(connector -> {
                // curl -d labels every body a form, and Tomcat would consume it as one.
                connector.setParseBodyMethods("");
                connector.setProperty("socket.txBufSize", Integer.toString(SOCKET_SEND_BUFFER));
                // Not before the intake filter has seen the body's declared size.
                connector.setProperty("continueResponseTiming", "onRead");
                if (!environment.containsProperty("server.tomcat.max-connections")) {
                    connector.setProperty("maxConnections", Integer.toString(budget.connections()));
                }
            });
        };
    }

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
        FilterRegistrationBean<Filter> registration =
                inOrder(5, new AdmissionFilter(settings, capacity, problems, meters));
        registration.setDispatcherTypes(DispatcherType.REQUEST, DispatcherType.ASYNC);
        return registration;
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
        return registration;
    }
}
