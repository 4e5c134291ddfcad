package snake.web.tomcat;

import java.io.IOException;
import org.apache.coyote.Processor;
import org.apache.coyote.Request;
import org.apache.coyote.UpgradeProtocol;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.coyote.http2.Http2Protocol;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** Tomcat's usual protocol, except that a request can reach its socket. */
public final class SocketAwareProtocol extends Http11NioProtocol {

    /** Tomcat keeps notes 0 to 8 for itself. */
    private static final int NOTE = 16;

    /** One thread's stay with a socket. Tomcat answers all requests that have arrived before it lets the thread go. */
    static final class Visit {
        final SocketWrapperBase<?> socket;
        long bytesAnswered;

        private Visit(SocketWrapperBase<?> socket) {
            this.socket = socket;
        }
    }

    /** Null for a stream of HTTP/2. */
    static @Nullable Visit visitOf(Request request) {
        return (Visit) request.getNote(NOTE);
    }

    @Override
    public void addUpgradeProtocol(UpgradeProtocol protocol) {
        super.addUpgradeProtocol(protocol instanceof Http2Protocol ? new BodilessUpgradeHttp2Protocol() : protocol);
    }

    @Override
    protected Processor createProcessor() {
        return new Http11Processor(this, getAdapter()) {
            @Override
            public SocketState service(SocketWrapperBase<?> socket) throws IOException {
                getRequest().setNote(NOTE, new Visit(socket));
                return super.service(socket);
            }
        };
    }
}
