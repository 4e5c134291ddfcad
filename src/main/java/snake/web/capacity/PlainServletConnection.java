package snake.web.capacity;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.http.HttpHeaders;

/** As much of a {@link ClientConnection} as any container gives. */
record PlainServletConnection(HttpServletResponse response) implements ClientConnection {

    @Override
    public void sendAndKeepReading(byte[] wholeReply) throws IOException {
        response.setHeader(HttpHeaders.CONNECTION, "close");
        response.getOutputStream().write(wholeReply);
        response.flushBuffer();
    }

    /** A container cuts a reply off when its servlet fails. */
    @Override
    public void abort() {
        throw new UncheckedIOException(new IOException("The reply was cut off"));
    }
}
