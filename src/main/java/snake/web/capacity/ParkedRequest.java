package snake.web.capacity;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A request that goes on without a thread, while its body arrives or it waits its turn. Whatever it holds is released
 * when it ends, however it ends.
 */
final class ParkedRequest implements AsyncListener {

    /** Each reason has a quota of the places, so that large uploads leave room for light ones. */
    enum Reason {
        LIGHT_BODY,
        LARGE_BODY,
        TURN
    }

    @FunctionalInterface
    interface TimeoutHandler {
        void onTimeout() throws IOException;
    }

    private static final String ATTRIBUTE = ParkedRequest.class.getName();

    private final List<Bulkhead.Permit> held = new ArrayList<>();
    private boolean hasPlace;
    private TimeoutHandler timeoutHandler = this::resume;
    private @Nullable AsyncContext async;
    private long startNanos;

    private ParkedRequest() {}

    /** Puts the request in asynchronous mode, until {@link #resume} or {@link #complete}. */
    static ParkedRequest of(ServletRequest request) {
        ParkedRequest parked = (ParkedRequest) request.getAttribute(ATTRIBUTE);
        AsyncContext async = request.startAsync();
        if (parked == null) {
            parked = new ParkedRequest();
            request.setAttribute(ATTRIBUTE, parked);
            async.addListener(parked);
        }
        parked.start(async);
        return parked;
    }

    private synchronized void start(AsyncContext context) {
        async = context;
        startNanos = System.nanoTime();
    }

    /** Whether there is room for one more parked request. One place lasts until the request ends. */
    boolean takePlace(Bulkhead places, Reason reason) {
        if (!hasPlace) {
            Bulkhead.Permit place = places.request(reason, 1);
            hasPlace = place.isGranted();
            if (hasPlace) {
                hold(place);
            } else {
                place.release();
            }
        }
        return hasPlace;
    }

    void hold(Bulkhead.Permit permit) {
        held.add(permit);
    }

    /** Resumes the request when the permit is granted or the time is up. The permit then tells which. */
    void awaitTurn(Bulkhead.Permit permit, Duration maxWait) {
        hold(permit);
        if (maxWait.isZero()) {
            resume();
            return;
        }
        timeOutAt(System.nanoTime() + maxWait.toNanos(), this::resume);
        permit.whenGranted(this::resume);
    }

    synchronized void timeOutAt(long nanoTime, TimeoutHandler handler) {
        timeoutHandler = handler;
        if (async != null) {
            // The container counts from the start, and takes 0 for never.
            async.setTimeout(Math.max(1, TimeUnit.NANOSECONDS.toMillis(nanoTime - startNanos)));
        }
    }

    /** Sends the request through the filters again. A grant and a timeout may both call this; the first one counts. */
    synchronized void resume() {
        end(AsyncContext::dispatch);
    }

    synchronized void complete() {
        end(AsyncContext::complete);
    }

    private void end(Consumer<AsyncContext> ending) {
        AsyncContext context = async;
        async = null;
        if (context != null) {
            ending.accept(context);
        }
    }

    @Override
    public void onTimeout(AsyncEvent event) throws IOException {
        timeoutHandler.onTimeout();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {
        event.getAsyncContext().addListener(this);
    }

    @Override
    public void onError(AsyncEvent event) {
        onComplete(event);
    }

    @Override
    public void onComplete(AsyncEvent event) {
        synchronized (this) {
            async = null;
        }
        held.forEach(Bulkhead.Permit::release);
    }
}
