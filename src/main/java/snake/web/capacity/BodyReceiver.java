package snake.web.capacity;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import snake.game.Fault;
import snake.web.config.SnakeProperties;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import snake.web.problem.Problems;

/**
 * Receives one body as it arrives, holding no thread in between, and then sends the request on to its controller.
 *
 * <p>A refusal is sent at once, but the rest of the body is still read and dropped, within bounds: many clients look
 * at the reply only when they have sent everything, and would otherwise see a broken pipe.
 */
final class BodyReceiver implements ReadListener, AsyncListener {

    private static final long MOST_BYTES_DROPPED = 64L * 1024 * 1024;

    /** Written by many and read by none. */
    private static final byte[] DROPPED = new byte[8 * 1024];

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final SnakeProperties settings;
    private final Bulkhead memory;
    private final Problems problems;
    private final ReceivedBody body;
    private final long maxSize;
    private final AsyncContext async;
    private final long startNanos = System.nanoTime();
    private final Bulkhead.Permit upload;

    private Bulkhead.@Nullable Permit reservation;
    private long received;
    private boolean refused;
    private boolean ended;

    BodyReceiver(
            HttpServletRequest request,
            HttpServletResponse response,
            Bulkhead.Permit upload,
            Bulkhead memory,
            SnakeProperties settings,
            Problems problems) {
        this.request = request;
        this.response = response;
        this.upload = upload;
        this.memory = memory;
        this.settings = settings;
        this.problems = problems;
        this.body = ReceivedBody.of(request);
        this.received = body.size();
        this.maxSize = settings.maxBodySize().toBytes();
        this.async = request.startAsync();
    }

    void start() throws IOException {
        async.setTimeout(settings.grace().toMillis());
        async.addListener(this);
        if (request.getContentLengthLong() > maxSize) {
            refuse(tooLarge());
        } else {
            Connection.of(request).sendContinue();
        }
        request.getInputStream().setReadListener(this);
    }

    @Override
    public void onDataAvailable() throws IOException {
        ServletInputStream in = request.getInputStream();
        while (!ended && !in.isFinished() && in.isReady()) {
            int count = refused ? Math.max(0, in.read(DROPPED)) : body.readFrom(in);
            received += count;
            extendDeadline(count);
            if (refused) {
                if (received > maxSize + MOST_BYTES_DROPPED) {
                    end();
                }
            } else if (received > maxSize) {
                refuse(tooLarge());
            } else if (received > ReceivedBody.LIGHT_SIZE && reservation == null) {
                reserveMemory();
            }
        }
    }

    /** For the whole body at once, so that large ones do not each get a part and all fail. */
    private void reserveMemory() throws IOException {
        long declared = request.getContentLengthLong();
        // The wait is not the client's fault.
        async.setTimeout(0);
        try {
            reservation = memory.acquire(WorkKind.of(request), declared < 0 ? maxSize : declared);
        } catch (ProblemException busy) {
            refuse(busy);
        } finally {
            async.setTimeout(latestDeadline());
        }
    }

    /** Bytes buy time at the minimum rate, but never more than the grace ahead: a burst does not pay for a stall. */
    private void extendDeadline(int bytes) {
        async.setTimeout(Math.min(async.getTimeout() + settings.timeFor(bytes).toMillis(), latestDeadline()));
    }

    /** In milliseconds from the start of the request. */
    private long latestDeadline() {
        return settings.grace().plusNanos(System.nanoTime() - startNanos).toMillis();
    }

    @Override
    public void onAllDataRead() {
        if (refused) {
            end();
        } else if (!ended) {
            async.dispatch();
        }
    }

    @Override
    public void onTimeout(AsyncEvent event) throws IOException {
        if (!refused) {
            refuse(ProblemException.of(
                    HttpStatus.REQUEST_TIMEOUT,
                    HttpFaultCode.BODY_TOO_SLOW,
                    "body.tooSlow",
                    settings.minRate().toBytes()));
        }
        end();
    }

    @Override
    public void onError(Throwable failure) {
        try {
            if (!refused && !ended && response.getStatus() == HttpServletResponse.SC_BAD_REQUEST) {
                Connection.of(request).reopenReply();
                refuse(new ProblemException(
                        ProblemType.UNREADABLE_BODY, Fault.of(HttpFaultCode.HTTP_ERROR, "body.broken")));
            }
        } catch (IOException clientLeft) {
            Connection.of(request).abort();
        } finally {
            end();
        }
    }

    @Override
    public void onError(AsyncEvent event) {
        onComplete(event);
    }

    @Override
    public void onComplete(AsyncEvent event) {
        dropBody();
        upload.release();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {
        event.getAsyncContext().addListener(this);
    }

    private ProblemException tooLarge() {
        return new ProblemException(
                ProblemType.BODY_TOO_LARGE, Fault.of(HttpFaultCode.BODY_TOO_LARGE, "body.tooLarge", maxSize));
    }

    private void refuse(ProblemException problem) throws IOException {
        refused = true;
        dropBody();
        response.setHeader(HttpHeaders.CONNECTION, "close");
        Connection.of(request).sendAndKeepReading(problems.prepare(problem, request, response));
    }

    private void end() {
        dropBody();
        upload.release();
        if (!ended) {
            ended = true;
            async.complete();
        }
    }

    private void dropBody() {
        body.clear();
        if (reservation != null) {
            reservation.release();
        }
    }
}
