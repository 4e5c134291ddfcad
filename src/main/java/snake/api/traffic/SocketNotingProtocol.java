package snake.api.traffic;

import java.io.IOException;
import org.apache.coyote.Processor;
import org.apache.coyote.Request;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** Tomcat's usual protocol, except that a request can reach its socket, to change how long a write may wait. */
public final class SocketNotingProtocol extends Http11NioProtocol {
    /** Tomcat keeps notes 0 to 8 for itself. */
    private static final int SOCKET_NOTE = 16;

    static SocketWrapperBase<?> socketOf(Request request) {
        return (SocketWrapperBase<?>) request.getNote(SOCKET_NOTE);
    }

    @Override
    protected Processor createProcessor() {
        return new Http11Processor(this, getAdapter()) {
            @Override
            public SocketState service(SocketWrapperBase<?> socket) throws IOException {
                getRequest().setNote(SOCKET_NOTE, socket);
                return super.service(socket);
            }
        };
    }
}
