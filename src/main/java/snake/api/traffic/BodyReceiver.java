package snake.api.traffic;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import snake.api.problem.HttpFaultCode;
import snake.api.problem.ProblemType;
import snake.api.problem.Problems;
import snake.api.problem.Refusal;
import snake.game.Fault;

/**
 * Receives one body as it arrives, holding no thread in between, and then sends the request on to its controller.
 *
 * <p>A refusal is sent at once, but the rest of the body is still read and dropped, within bounds: many clients look
 * at the reply only when they have sent everything, and would otherwise see a broken pipe.
 */
final class BodyReceiver implements ReadListener, AsyncListener {
    private static final long MOST_BYTES_DROPPED = 64L * 1024 * 1024;
    /**
     * Past this a body reserves its whole cost, so that large ones do not each get a part and all fail. Before, it holds
     * only what it has sent: announcing a large body takes nothing from others.
     */
    private static final int EARNEST_SIZE = 512 * 1024;

    private static final int READ_SIZE = 8 * 1024;

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final Settings settings;
    private final Problems problems;
    private final RequestBody body;
    private final AsyncContext async;
    private final long startMillis = System.nanoTime() / 1_000_000;
    private long received;
    private boolean refused;
    private boolean ended;

    BodyReceiver(HttpServletRequest request, HttpServletResponse response, Settings settings, Problems problems) {
        this.request = request;
        this.response = response;
        this.settings = settings;
        this.problems = problems;
        this.body = RequestBody.of(request);
        this.received = body.size();
        this.async = request.startAsync();
    }

    void start() throws IOException {
        async.setTimeout(settings.grace().toMillis());
        async.addListener(this);
        if (request.getContentLengthLong() > settings.maxBodySize().toBytes()) {
            refuse(tooLarge());
        }
        request.getInputStream().setReadListener(this);
    }

    @Override
    public void onDataAvailable() throws IOException {
        ServletInputStream in = request.getInputStream();
        byte[] bytes = new byte[READ_SIZE];
        while (!ended && !in.isFinished() && in.isReady()) {
            int count = Math.max(0, in.read(bytes));
            received += count;
            extendDeadline(count);
            if (!refused) {
                keep(bytes, count);
            } else if (received > settings.maxBodySize().toBytes() + MOST_BYTES_DROPPED) {
                end();
            }
        }
    }

    private void keep(byte[] bytes, int count) throws IOException {
        try {
            if (received > settings.maxBodySize().toBytes()) {
                throw tooLarge();
            }
            if (received > EARNEST_SIZE) {
                body.reserve(RequestBody.costOf(Math.max(received, request.getContentLengthLong())));
            } else if (received > RequestBody.LIGHT_SIZE) {
                body.reserve(received);
            }
            body.append(bytes, count);
        } catch (Refusal refusal) {
            refuse(refusal);
        }
    }

    /** Bytes buy time at the minimum rate, but never more than the grace ahead: a burst does not pay for a stall. */
    private void extendDeadline(int bytes) {
        long elapsed = System.nanoTime() / 1_000_000 - startMillis;
        long earned = async.getTimeout() + settings.timeFor(bytes).toMillis();
        async.setTimeout(Math.min(earned, elapsed + settings.grace().toMillis()));
    }

    @Override
    public void onAllDataRead() throws IOException {
        try {
            if (!refused && !ended && received > RequestBody.LIGHT_SIZE) {
                body.reserve(RequestBody.costOf(received));
            }
        } catch (Refusal busy) {
            refuse(busy);
        }
        if (refused) {
            end();
        } else if (!ended) {
            async.dispatch();
        }
    }

    @Override
    public void onTimeout(AsyncEvent event) throws IOException {
        if (!refused) {
            refuse(Refusal.of(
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
                refuse(new Refusal(ProblemType.UNREADABLE_BODY, Fault.of(HttpFaultCode.HTTP_ERROR, "body.broken")));
            }
        } catch (IOException clientLeft) {
            Connection.of(request).cutOff();
        } finally {
            end();
        }
    }

    @Override
    public void onError(AsyncEvent event) {
        body.release();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        body.release();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {
        event.getAsyncContext().addListener(this);
    }

    private Refusal tooLarge() {
        Fault fault = Fault.of(
                HttpFaultCode.BODY_TOO_LARGE,
                "body.tooLarge",
                settings.maxBodySize().toBytes());
        return new Refusal(ProblemType.BODY_TOO_LARGE, fault);
    }

    private void refuse(Refusal refusal) throws IOException {
        refused = true;
        body.release();
        response.setHeader(HttpHeaders.CONNECTION, "close");
        Connection.of(request).sendAndKeepReading(problems.prepare(refusal, request, response));
    }

    private void end() {
        body.release();
        if (!ended) {
            ended = true;
            async.complete();
        }
    }
}
