package snake.web.capacity;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.web.capacity.PermitPool.Lease;

/**
 * What one request holds of the {@link Capacity}, until its reply has been written. Each method blocks until it is the
 * request's turn, and refuses the request as busy if that takes too long.
 */
final class Admission implements AutoCloseable {
    static final String ATTRIBUTE = Admission.class.getName();

    private final Capacity capacity;
    private final Duration maxWait;
    private final List<Lease> threadPermits = new ArrayList<>();
    private final BodyMemory memory;
    private @Nullable Lease slots;
    private Weight weight = Weight.LIGHT;
    private int bodySize;

    Admission(Capacity capacity, Duration maxWait) {
        this.capacity = capacity;
        this.maxWait = maxWait;
        this.memory = new BodyMemory(capacity);
    }

    static Admission of(ServletRequest request) {
        return (Admission) requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** Takes a slot for work of this weight, unless the request's body has already brought it one that will do. */
    void admit(Weight work) {
        if (work.compareTo(weight) > 0) {
            acquireThreadPermit();
            // What was made of the body stays in memory meanwhile.
            threadPermits.add(capacity.threadPermits.acquire(HeapBudget.threadPermitsFor(bodySize), Duration.ZERO));
            takeSlots(work);
        }
    }

    /** Before anything is made of the body. */
    void admitBody(int size, Weight work) {
        bodySize = size;
        if (work != Weight.LIGHT) {
            acquireThreadPermit();
            takeSlots(work);
        }
    }

    void admitFile() {
        acquireThreadPermit();
        slots = capacity.fileSlots.acquire(1, maxWait);
    }

    /** Raises the memory that is reserved for the body to this many bytes. */
    void reserveMemory(int bytes, Weight size, boolean mayWait) {
        Duration wait = mayWait ? maxWait : Duration.ZERO;
        if (size != Weight.HEAVY) {
            memory.reserveMedium(bytes, wait);
            return;
        }
        if (memory.isMedium()) {
            // A chunked body has outgrown its medium share. While it waits, a place stands for what has arrived.
            threadPermits.add(capacity.threadPermits.acquire(1, Duration.ZERO));
        }
        memory.reserveLarge(bytes, wait);
    }

    BodyMemory memory() {
        return memory;
    }

    /** Nobody waits for a place, since waiting is what takes a thread. */
    void acquireThreadPermit() {
        if (threadPermits.isEmpty()) {
            threadPermits.add(capacity.threadPermits.acquire(1, Duration.ZERO));
        }
    }

    @Override
    public void close() {
        release(slots);
        memory.release();
        threadPermits.forEach(Lease::release);
    }

    private void takeSlots(Weight work) {
        release(slots);
        slots = null;
        slots = work == Weight.HEAVY
                ? capacity.heavySlots.acquire(HeapBudget.slotsFor(bodySize), maxWait)
                : capacity.mediumSlots.acquire(1, maxWait);
        weight = work;
    }

    private static void release(@Nullable Lease lease) {
        if (lease != null) {
            lease.release();
        }
    }
}
