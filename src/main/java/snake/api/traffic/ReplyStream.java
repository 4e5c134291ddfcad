package snake.api.traffic;

import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import org.springframework.http.HttpHeaders;

/**
 * Holds a reply back until it proves short or long. A short one fits the socket's buffer and is sent in one write. A
 * long one can block its thread, so it must first get a place among the heavy requests, and then keep the minimum rate.
 */
final class ReplyStream extends OutputStream {
    private static final int SHORT_REPLY = 64 * 1024;
    private static final int LARGEST_CLIENT_BUFFER = 32 * 1024 * 1024;

    private final Reply reply;
    private final Connection connection;
    private final HttpServletResponse response;
    private final Gate heavyRequests;
    private final Settings settings;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private boolean admitted;
    private long sent;
    /** Only time spent waiting for the client counts against it, not time spent producing. */
    private Duration waited = Duration.ZERO;

    ReplyStream(
            Reply reply, Connection connection, HttpServletResponse response, Gate heavyRequests, Settings settings) {
        this.reply = reply;
        this.connection = connection;
        this.response = response;
        this.heavyRequests = heavyRequests;
        this.settings = settings;
    }

    void admit() {
        if (!admitted) {
            heavyRequests.enter(1);
            admitted = true;
            connection.bePatient(Duration.ZERO);
        }
    }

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

    void finish() throws IOException {
        if (sent == 0) {
            response.setContentLength(pending.size());
        }
        sendPending();
        if (admitted) {
            connection.finishReply();
        }
    }

    void release() {
        if (admitted) {
            heavyRequests.leave(1);
        }
    }

    private void sendIfLong() throws IOException {
        if (pending.size() <= SHORT_REPLY) {
            return;
        }
        admit();
        // A client's kernel may hold megabytes of what was sent, and asks for more only when a part of that is read.
        connection.bePatient(settings.timeFor(Math.min(sent, LARGEST_CLIENT_BUFFER) / 8));
        long start = System.nanoTime();
        sendPending();
        waited = waited.plusNanos(System.nanoTime() - start);
        if (waited.compareTo(settings.grace().plus(settings.timeFor(sent))) > 0) {
            throw new IOException("The client reads below the minimum rate");
        }
    }

    private void sendPending() throws IOException {
        if (sent == 0) {
            response.setContentType(reply.contentType());
            if (reply.fileName() != null) {
                response.setHeader(
                        HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + reply.fileName() + "\"");
            }
        }
        sent += pending.size();
        pending.writeTo(response.getOutputStream());
        pending.reset();
    }
}
