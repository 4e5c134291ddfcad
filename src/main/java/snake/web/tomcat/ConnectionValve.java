package snake.web.tomcat;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.http.HttpHeaders;
import snake.web.capacity.ClientConnection;

/** Gives each request its {@link ClientConnection}, and sees that no connection keeps a thread for nothing. */
final class ConnectionValve extends ValveBase {
    /** A client that pipelines keeps its thread from others. Past this it is asked to connect again. */
    private static final int MOST_PIPELINED_BYTES = 32 * 1024;

    ConnectionValve() {
        super(/* asyncSupported= */ true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        SocketAwareProtocol.Visit visit = SocketAwareProtocol.visitOf(request.getCoyoteRequest());
        TomcatConnection connection = new TomcatConnection(response, visit == null ? null : visit.socket);
        request.setAttribute(ClientConnection.ATTRIBUTE, connection);
        if (visit == null) {
            getNext().invoke(request, response);
            return;
        }
        if (visit.bytesAnswered > MOST_PIPELINED_BYTES || connectionsRunShort(request)) {
            response.setHeader(HttpHeaders.CONNECTION, "close");
        }
        getNext().invoke(request, response);
        // A long reply has waited its turn for a slot.
        visit.bytesAnswered += connection.isLongReply() ? 0 : response.getContentWritten();
        // Tomcat would block a thread to read the body of a request that was answered before the intake filter.
        if (!request.isFinished() && !request.isAsync() && hasBody(request)) {
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    /** Connections that are kept alive would then leave none for a new caller, or for a health check. */
    private static boolean connectionsRunShort(Request request) {
        var protocol = (SocketAwareProtocol) request.getConnector().getProtocolHandler();
        return protocol.getMaxConnections() > 0 && protocol.getConnectionCount() > protocol.getMaxConnections() * 0.9;
    }

    private static boolean hasBody(Request request) {
        return request.getContentLengthLong() > 0 || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
    }
}
