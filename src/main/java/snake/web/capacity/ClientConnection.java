package snake.web.capacity;

import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.function.LongFunction;

/** What the Servlet API does not let us do to a request's connection. A container may offer one as a request attribute. */
public interface ClientConnection {

    String ATTRIBUTE = ClientConnection.class.getName();

    static ClientConnection of(ServletRequest request, HttpServletResponse response) {
        return request.getAttribute(ATTRIBUTE) instanceof ClientConnection offered
                ? offered
                : new PlainServletConnection(response);
    }

    /** Answers {@code Expect: 100-continue}, if the client sent it. */
    default void sendContinue() {}

    /** Sends a whole reply before the body has been read, and lets the rest of the body be read after it. */
    void sendAndKeepReading(byte[] wholeReply) throws IOException;

    /** Lets a reply be sent after a read has failed. */
    default void reopenReply() {}

    /**
     * Comes before each write of a long reply.
     *
     * @param timeToRead how long a slow reader may take over so many bytes
     */
    default void beginLongWrite(LongFunction<Duration> timeToRead) throws IOException {}

    /** Sends a long reply's last bytes now, while the request still holds its slot. */
    default void finishReply() throws IOException {}

    /** Closes without ending the reply, so that the client cannot take a part for the whole. */
    void abort();
}
