package snake.api.traffic;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.stereotype.Component;
import tools.jackson.core.exc.JacksonIOException;

/** Produces and sends replies, and stops the work of one whose client has left or fallen behind. */
@Component
public class Replies {
    private final Settings settings;
    private final Capacity capacity;
    private final Counter cutOff;

    Replies(Settings settings, Capacity capacity, MeterRegistry meters) {
        this.settings = settings;
        this.capacity = capacity;
        this.cutOff = meters.counter("snake.replies.unfinished");
    }

    /** If the reply is heavy and the service is full, this refuses as busy before the first byte is sent. */
    public void send(Reply reply, HttpServletRequest request, HttpServletResponse response) {
        ReplyStream out = new ReplyStream(reply, Connection.of(request), response, capacity.heavyRequests, settings);
        try {
            if (reply.costly()) {
                out.admit();
            }
            reply.content().writeTo(out);
            out.finish();
        } catch (IOException | UncheckedIOException | JacksonIOException clientLeft) {
            cutOff.increment();
            Connection.of(request).cutOff();
        } finally {
            out.release();
        }
    }
}
