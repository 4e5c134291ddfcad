package snake.web.capacity;

import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import snake.web.tomcat.SocketAwareProtocol;

/** What the Servlet API does not let us do to a request's connection, and Tomcat does. */
public final class Connection {

    private static final String ATTRIBUTE = Connection.class.getName();

    /** A short reply fits the socket's buffer, unless the client has left earlier replies unread. */
    private static final long SHORT_REPLY_WAIT_MILLIS = 100;

    private static final int LINGER_OFF = -1;

    private final Response response;
    private final SocketWrapperBase<?> socket;
    private boolean isLongReply;

    private Connection(Response response, SocketWrapperBase<?> socket) {
        this.response = response;
        this.socket = socket;
    }

    public static Connection attachTo(Request request, SocketWrapperBase<?> socket) {
        socket.setWriteTimeout(SHORT_REPLY_WAIT_MILLIS);
        Connection connection = new Connection(request.getResponse(), socket);
        request.setAttribute(ATTRIBUTE, connection);
        return connection;
    }

    static Connection of(ServletRequest request) {
        return (Connection) request.getAttribute(ATTRIBUTE);
    }

    /** Answers {@code Expect: 100-continue}, if the client sent it. */
    void sendContinue() {
        response.getCoyoteResponse().action(ActionCode.ACK, ContinueResponseTiming.ALWAYS);
    }

    public boolean isLongReply() {
        return isLongReply;
    }

    /** The reply's bytes so far, as they went to the socket: after compression. */
    long bytesSent() {
        return response.getCoyoteResponse().getBytesWritten(/* flush= */ false);
    }

    /**
     * Lets a write wait for a slow reader, for the connection timeout and so much more. Until {@link #finishReply},
     * closing the socket resets it: over HTTP/1.0 an orderly close would make a part of the reply look whole.
     */
    void beginLongWrite(Duration extraWait) throws IOException {
        var protocol =
                (SocketAwareProtocol) response.getRequest().getConnector().getProtocolHandler();
        socket.setWriteTimeout(protocol.getConnectionTimeout() + extraWait.toMillis());
        if (!isLongReply) {
            isLongReply = true;
            setLinger(0);
        }
    }

    /** Sends a long reply's last bytes now, while the request still holds its slot. */
    void finishReply() throws IOException {
        if (isLongReply) {
            response.finishResponse();
            if (response.getCoyoteResponse().isExceptionPresent()) {
                throw new IOException("The client did not take the end of the reply");
            }
            setLinger(LINGER_OFF);
        }
    }

    /** The servlet's output stream would close the input too, on the reply's last byte. */
    void sendAndKeepReading(byte[] wholeReply) throws IOException {
        response.getCoyoteResponse().doWrite(ByteBuffer.wrap(wholeReply));
        response.getCoyoteResponse().action(ActionCode.CLIENT_FLUSH, null);
    }

    /** Closes without ending the reply, so that the client cannot take a part for the whole. */
    void abort() {
        response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, null);
    }

    /** When a non-blocking read fails, Tomcat locks the reply and hangs up without a word. This unlocks it. */
    void reopenReply() {
        response.setSuspended(false);
        response.setAppCommitted(false);
    }

    private void setLinger(int seconds) throws IOException {
        if (socket.getSocket() instanceof NioChannel channel && channel.getIOChannel() != null) {
            channel.getIOChannel().setOption(StandardSocketOptions.SO_LINGER, seconds);
        }
    }
}
