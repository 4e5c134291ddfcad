package snake.web.tomcat;

import java.io.IOException;
import org.apache.coyote.Processor;
import org.apache.coyote.Request;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.SocketWrapperBase;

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

    static Visit visitOf(Request request) {
        return (Visit) request.getNote(NOTE);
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
