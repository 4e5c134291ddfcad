package snake.web.tomcat;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.function.LongFunction;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import snake.web.capacity.ClientConnection;

/** A request's connection in Tomcat. */
final class TomcatConnection implements ClientConnection {

    /** A short reply fits the socket's buffer, unless the client has left earlier replies unread. */
    private static final long SHORT_REPLY_WAIT_MILLIS = 100;

    private static final int LARGEST_CLIENT_BUFFER = 32 * 1024 * 1024;
    private static final int LINGER_OFF = -1;

    private final Response response;
    private final @Nullable SocketWrapperBase<?> socket;
    private boolean isLongReply;

    /** @param socket null under HTTP/2, where it serves other requests too, and a stream has its own timeouts */
    TomcatConnection(Response response, @Nullable SocketWrapperBase<?> socket) {
        this.response = response;
        this.socket = socket;
        if (socket != null) {
            socket.setWriteTimeout(SHORT_REPLY_WAIT_MILLIS);
        }
    }

    boolean isLongReply() {
        return isLongReply;
    }

    @Override
    public void sendContinue() {
        response.getCoyoteResponse().action(ActionCode.ACK, ContinueResponseTiming.ALWAYS);
    }

    /** The servlet's output stream would close the input too, on the reply's last byte. */
    @Override
    public void sendAndKeepReading(byte[] wholeReply) throws IOException {
        if (socket != null) {
            response.setHeader(HttpHeaders.CONNECTION, "close");
        }
        response.getCoyoteResponse().doWrite(ByteBuffer.wrap(wholeReply));
        response.getCoyoteResponse().action(ActionCode.CLIENT_FLUSH, null);
    }

    /** When a non-blocking read fails, Tomcat locks the reply and hangs up without a word. This unlocks it. */
    @Override
    public void reopenReply() {
        response.setSuspended(false);
        response.setAppCommitted(false);
    }

    /**
     * Lets a write wait for a slow reader. Until {@link #finishReply}, closing the socket resets it: over HTTP/1.0 an
     * orderly close would make a part of the reply look whole.
     */
    @Override
    public void beginLongWrite(LongFunction<Duration> timeToRead) throws IOException {
        if (socket != null) {
            // A client's kernel may hold megabytes of what was sent, and asks for more only when a part is read.
            long sent = response.getCoyoteResponse().getBytesWritten(/* flush= */ false);
            Duration extraWait = timeToRead.apply(Math.min(sent, LARGEST_CLIENT_BUFFER) / 8);
            var protocol =
                    (SocketAwareProtocol) response.getRequest().getConnector().getProtocolHandler();
            socket.setWriteTimeout(protocol.getConnectionTimeout() + extraWait.toMillis());
        }
        if (!isLongReply) {
            isLongReply = true;
            setLinger(0);
        }
    }

    @Override
    public void finishReply() throws IOException {
        if (isLongReply) {
            response.finishResponse();
            if (response.getCoyoteResponse().isExceptionPresent()) {
                throw new IOException("The client did not take the end of the reply");
            }
            setLinger(LINGER_OFF);
        }
    }

    @Override
    public void abort() {
        // With any other cause, metrics and the access log would count a 500.
        response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, new IOException("The client left or fell behind"));
    }

    private void setLinger(int seconds) throws IOException {
        if (socket != null && socket.getSocket() instanceof NioChannel channel && channel.getIOChannel() != null) {
            channel.getIOChannel().setOption(StandardSocketOptions.SO_LINGER, seconds);
        }
    }
}
