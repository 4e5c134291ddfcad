package snake.web.tomcat;

import org.apache.catalina.connector.Connector;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http2.Http2Protocol;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import snake.web.capacity.HeapBudget;
import snake.web.config.SnakeProperties;
import snake.web.problem.Problems;

/** Installs the valves, and sets what Spring Boot has no property for. */
@Configuration(proxyBeanMethods = false)
class TomcatConfiguration {
    /**
     * The kernel would grow the buffer to megabytes for a client that never reads. This size still holds a light reply.
     */
    private static final int SOCKET_SEND_BUFFER = 128 * 1024;

    /**
     * Tomcat closes an HTTP/2 connection that sends many frames below 1,024 bytes, as ordinary uploads on a shared
     * connection do. This lower threshold lets them through, and still stops a flood of empty frames.
     */
    private static final int HTTP2_SMALL_FRAME_THRESHOLD = 32;

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> valves(
            ObjectProvider<Problems> problems, SnakeProperties settings) {
        return factory -> {
            factory.addEngineValves(new RequestIdValve());
            factory.addContextCustomizers(context -> context.getParent()
                    .getPipeline()
                    .addValve(new ProblemReportValve(problems::getObject, settings, context.getPath())));
        };
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> connector(
            SnakeProperties settings, HeapBudget budget, Environment environment) {
        return factory -> factory.addConnectorCustomizers(connector -> {
            // The option curl -d labels every body a form, and Tomcat would consume it as one.
            connector.setParseBodyMethods("");
            connector.setProperty("socket.txBufSize", Integer.toString(SOCKET_SEND_BUFFER));
            Http11NioProtocol http = protocolOf(connector);
            // Tomcat must not send "100 Continue" before the body's declared size has been checked.
            http.setContinueResponseTiming("onRead");
            // A body that stops arriving altogether times out after the grace period.
            http.setDisableUploadTimeout(false);
            http.setConnectionUploadTimeout(Math.toIntExact(settings.grace().toMillis()));
            if (!environment.containsProperty("server.tomcat.max-connections")) {
                http.setMaxConnections(budget.connections());
            }
        });
    }

    /** Adds our HTTP/2 protocol instead of the one that Spring Boot would add. */
    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> http2() {
        return factory -> {
            if (factory.getHttp2() == null || !factory.getHttp2().isEnabled()) {
                return;
            }
            factory.setHttp2(null);
            factory.addConnectorCustomizers(connector -> {
                Http2Protocol http2 = new BodilessUpgradeHttp2Protocol();
                // A reader may pause for as long as under HTTP/1.1. Tomcat's default would cut it off after five
                // seconds.
                http2.setWriteTimeout(protocolOf(connector).getConnectionTimeout());
                http2.setStreamWriteTimeout(protocolOf(connector).getConnectionTimeout());
                http2.setOverheadDataThreshold(HTTP2_SMALL_FRAME_THRESHOLD);
                // Every stream runs at once, because a waiting one would fill the connection's window with its unread
                // body.
                http2.setMaxConcurrentStreamExecution(Math.toIntExact(http2.getMaxConcurrentStreams()));
                connector.addUpgradeProtocol(http2);
            });
        };
    }

    private static Http11NioProtocol protocolOf(Connector connector) {
        return (Http11NioProtocol) connector.getProtocolHandler();
    }
}
