package snake.api.traffic;

import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** What the Servlet API does not let us do to a request's connection, and Tomcat does. */
final class Connection {
    private static final String ATTRIBUTE = Connection.class.getName();
    /** A short reply fits the socket's buffer, unless the client has left earlier replies unread. */
    private static final long SHORT_REPLY_WAIT_MILLIS = 100;

    private final Response response;
    private final SocketWrapperBase<?> socket;

    private Connection(Request request) {
        this.response = request.getResponse();
        this.socket = SocketNotingProtocol.socketOf(request.getCoyoteRequest());
    }

    static void attachTo(Request request) {
        Connection connection = new Connection(request);
        connection.socket.setWriteTimeout(SHORT_REPLY_WAIT_MILLIS);
        request.setAttribute(ATTRIBUTE, connection);
    }

    static Connection of(ServletRequest request) {
        return (Connection) request.getAttribute(ATTRIBUTE);
    }

    /** Lets writes wait for a slow reader. Only a request that holds a place in a {@link Gate} may. */
    void bePatient(Duration extra) {
        var protocol =
                (SocketNotingProtocol) response.getRequest().getConnector().getProtocolHandler();
        socket.setWriteTimeout(protocol.getConnectionTimeout() + extra.toMillis());
    }

    /** Sends a begun reply's last bytes now, while the request still holds its place. */
    void finishReply() throws IOException {
        if (response.isCommitted() && !response.isError()) {
            response.finishResponse();
        }
    }

    /** The servlet's output stream would close the input too, on the reply's last byte. */
    void sendAndKeepReading(byte[] wholeReply) throws IOException {
        response.getCoyoteResponse().doWrite(ByteBuffer.wrap(wholeReply));
        response.getCoyoteResponse().action(ActionCode.CLIENT_FLUSH, null);
    }

    /** Closes without ending the reply, so that the client cannot take a part for the whole. */
    void cutOff() {
        response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, null);
    }

    /** When a non-blocking read fails, Tomcat locks the reply and hangs up without a word. This unlocks it. */
    void reopenReply() {
        response.setSuspended(false);
        response.setAppCommitted(false);
    }
}
