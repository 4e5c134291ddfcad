package snake.web.capacity;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import snake.web.config.SnakeProperties;

/**
 * Holds a reply back until it proves short or long. A short one fits the socket's buffer and is sent in one write. A
 * long one can block its thread, so it must first be admitted, and its client must then keep the minimum rate.
 */
final class PacedResponse extends HttpServletResponseWrapper {

    private static final int SHORT_REPLY = 64 * 1024;

    private final ClientConnection connection;
    private final Admission admission;
    private final SnakeProperties settings;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final ServletOutputStream output = new Output();

    private long sent;
    private boolean finished;

    /** Only time spent waiting for the client counts against it, not time spent producing. */
    private Duration waited = Duration.ZERO;

    // Writers flush as they close, after a failure too. What they write then must not be sent.
    private boolean clientFailed;

    PacedResponse(
            HttpServletResponse response, ClientConnection connection, Admission admission, SnakeProperties settings) {
        super(response);
        this.connection = connection;
        this.admission = admission;
        this.settings = settings;
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        // So that the response knows that it has no writer.
        super.getOutputStream();
        return output;
    }

    @Override
    public void flushBuffer() {
        // Spring flushes after each body, which would cost a short reply its Content-Length.
    }

    @Override
    public void resetBuffer() {
        super.resetBuffer();
        pending.reset();
    }

    boolean hasClientFailed() {
        return clientFailed;
    }

    /** Whether nothing more is to be sent: the client has failed, or the request must wait and start again. */
    boolean isAbandoned() {
        return clientFailed || admission.mustWait();
    }

    void finish() throws IOException {
        if (finished || isAbandoned() || sent + pending.size() == 0) {
            return;
        }
        finished = true;
        if (sent == 0) {
            setContentLength(pending.size());
        }
        sendPending(/* last= */ true);
    }

    private void sendIfLong() throws IOException {
        if (pending.size() <= SHORT_REPLY) {
            return;
        }
        if (isAbandoned()) {
            throw new IOException("The reply has already failed");
        }
        admission.require(Weight.MEDIUM);
        sendPending(/* last= */ false);
    }

    private void sendPending(boolean last) throws IOException {
        long start = System.nanoTime();
        try {
            if (!last) {
                connection.beginLongWrite(settings::timeFor);
            }
            sent += pending.size();
            // The container closes the stream on the last byte of a declared length, and then refuses even an empty
            // write.
            if (pending.size() > 0) {
                pending.writeTo(getResponse().getOutputStream());
            }
            pending.reset();
            waited = waited.plusNanos(System.nanoTime() - start);
            if (last) {
                connection.finishReply();
            } else if (waited.compareTo(settings.grace().plus(settings.timeFor(sent))) > 0) {
                throw new IOException("The client reads below the minimum rate");
            }
        } catch (IOException failure) {
            clientFailed = true;
            throw failure;
        }
    }

    private final class Output extends ServletOutputStream {

        @Override
        public void write(int b) throws IOException {
            pending.write(b);
            sendIfLong();
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            pending.write(bytes, offset, length);
            sendIfLong();
        }

        /** Tomcat ends a forward, as to the welcome page, by closing the stream. */
        @Override
        public void close() throws IOException {
            finish();
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            throw new UnsupportedOperationException("Replies are written with blocking calls");
        }
    }
}
