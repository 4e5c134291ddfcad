package snake.web.capacity;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import snake.game.Fault;
import snake.web.config.SnakeProperties;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;
import snake.web.problem.Problems;

/**
 * Receives one body as it arrives, holding no thread in between, and then sends the request on to its controller. While
 * there is no memory for the body, it stops reading.
 *
 * <p>A refusal is sent at once, but the rest of the body is still read and dropped, within bounds: many clients look
 * at the reply only when they have sent everything, and would otherwise see a broken pipe.
 */
final class BodyReceiver implements ReadListener {

    private enum State {
        RECEIVING,
        AWAITING_MEMORY,
        DROPPING,
        RECEIVED,
        ENDED
    }

    private static final long MOST_BYTES_DROPPED = 64L * 1024 * 1024;

    /** Written by many and read by none. */
    private static final byte[] DROPPED = new byte[8 * 1024];

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final ReceivedBody body;
    private final SnakeProperties settings;
    private final Capacity capacity;
    private final Problems problems;
    private final ParkedRequest parked;
    private final long maxSize;

    private State state = State.RECEIVING;
    private Bulkhead.@Nullable Permit memory;
    private long reserved = ReceivedBody.LIGHT_SIZE;
    private long received;
    private long deadlineNanos;

    BodyReceiver(
            HttpServletRequest request,
            HttpServletResponse response,
            ReceivedBody body,
            SnakeProperties settings,
            Capacity capacity,
            Problems problems) {
        this.request = request;
        this.response = response;
        this.body = body;
        this.settings = settings;
        this.capacity = capacity;
        this.problems = problems;
        this.parked = ParkedRequest.of(request);
        this.maxSize = settings.maxBodySize().toBytes();
        this.received = body.size();
    }

    void start(ParkedRequest.Reason reason) throws IOException {
        if (!parked.takePlace(capacity.parked, reason)) {
            refuse(ProblemException.busy());
            end();
            return;
        }
        if (request.getContentLengthLong() > maxSize) {
            refuse(ProblemException.bodyTooLarge(maxSize));
        } else {
            connection().sendContinue();
        }
        listen();
    }

    /** Whether the whole body is there, when the request is dispatched again. If not, this goes on receiving it. */
    boolean resume() throws IOException {
        if (state == State.AWAITING_MEMORY) {
            boolean granted = requireNonNull(memory).isGranted();
            if (granted && request.getInputStream().isFinished()) {
                state = State.RECEIVED;
            } else {
                ParkedRequest.of(request);
                state = State.RECEIVING;
                if (!granted) {
                    refuse(ProblemException.busy());
                }
                listen();
            }
        }
        return state == State.RECEIVED;
    }

    private void listen() throws IOException {
        if (state == State.DROPPING && request.getInputStream().isFinished()) {
            end();
            return;
        }
        setDeadline(System.nanoTime() + settings.grace().toNanos());
        request.getInputStream().setReadListener(this);
    }

    @Override
    public void onDataAvailable() throws IOException {
        ServletInputStream in = request.getInputStream();
        while ((state == State.RECEIVING || state == State.DROPPING) && !in.isFinished() && in.isReady()) {
            int count = state == State.DROPPING ? in.read(DROPPED) : body.readFrom(in);
            received += Math.max(0, count);
            setDeadline(deadlineNanos + settings.timeFor(Math.max(0, count)).toNanos());
            if (state == State.DROPPING) {
                if (received > maxSize + MOST_BYTES_DROPPED) {
                    end();
                }
            } else if (received > maxSize) {
                refuse(ProblemException.bodyTooLarge(maxSize));
            } else if (received > reserved) {
                reserveMemory();
            }
        }
    }

    /**
     * For the whole body at once, so that large ones do not each get a part and all fail. One of unknown length counts
     * as medium until it proves large, and then as the largest.
     */
    private void reserveMemory() {
        long declared = request.getContentLengthLong();
        long undeclared = received <= ReceivedBody.MEDIUM_SIZE ? ReceivedBody.MEDIUM_SIZE : maxSize;
        reserved = declared >= 0 ? declared : undeclared;
        Bulkhead.Permit outgrown = memory;
        memory = capacity.requestMemory(request.getServletPath(), reserved, declared >= 0);
        if (outgrown != null) {
            memory.whenGranted(outgrown::release);
        }
        if (memory.isGranted()) {
            parked.hold(memory);
        } else {
            state = State.AWAITING_MEMORY;
            // Under HTTP/2 an unread body would stall the others on its connection, which hold the memory.
            parked.awaitTurn(memory, IntakeFilter.isHttp1(request) ? settings.maxWait() : Duration.ZERO);
        }
    }

    /** Bytes buy time at the minimum rate, but never more than the grace ahead: a burst does not pay for a stall. */
    private void setDeadline(long nanoTime) {
        long now = System.nanoTime();
        deadlineNanos = now + Math.min(nanoTime - now, settings.grace().toNanos());
        parked.timeOutAt(deadlineNanos, this::onTooSlow);
    }

    @Override
    public void onAllDataRead() {
        if (state == State.DROPPING) {
            end();
        } else if (state == State.RECEIVING) {
            state = State.RECEIVED;
            parked.resume();
        }
    }

    private void onTooSlow() throws IOException {
        if (state == State.RECEIVING) {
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
            if (state == State.RECEIVING && response.getStatus() == HttpServletResponse.SC_BAD_REQUEST) {
                connection().reopenReply();
                refuse(new ProblemException(
                        ProblemType.UNREADABLE_BODY, Fault.of(HttpFaultCode.HTTP_ERROR, "body.broken")));
            }
        } catch (IOException clientLeft) {
            connection().abort();
        } finally {
            end();
        }
    }

    private void refuse(ProblemException problem) throws IOException {
        state = State.DROPPING;
        body.clear();
        if (memory != null) {
            memory.release();
        }
        connection().sendAndKeepReading(problems.prepare(problem, request, response));
    }

    private void end() {
        state = State.ENDED;
        parked.complete();
    }

    private ClientConnection connection() {
        return ClientConnection.of(request, response);
    }
}
