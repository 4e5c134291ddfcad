package snake.web.tomcat;

import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import snake.web.config.HeapBudget;
import snake.web.problem.Problems;

/** Installs the valves, and sets what Spring Boot has no property for. */
@Configuration(proxyBeanMethods = false)
class TomcatConfiguration {
    /**
     * The kernel would grow this to megabytes for a client that never reads, and a slow reader could then not be told
     * from one that has stopped. It still holds any short reply whole.
     */
    private static final int SOCKET_SEND_BUFFER = 128 * 1024;

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> tomcat(
            HeapBudget budget, Environment environment, ObjectProvider<Problems> problems) {
        return factory -> {
            factory.setProtocol(SocketAwareProtocol.class.getName());
            factory.addEngineValves(new RequestIdValve(), new ConnectionValve());
            factory.addContextCustomizers(context -> context.getParent()
                    .getPipeline()
                    .addValve(new ProblemReportValve(problems::getObject, context.getPath())));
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
}
