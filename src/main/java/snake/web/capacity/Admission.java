package snake.web.capacity;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.web.capacity.PermitPool.Lease;

/**
 * Tracks the permits that one request holds of the {@link Capacity}, until its reply has been written. A method blocks
 * until it is the request's turn, and refuses the request as busy if that takes too long.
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

    /** Takes a slot for work of this weight, unless the request already holds one for its body that is as heavy. */
    void admit(Weight work) {
        if (work.compareTo(weight) > 0) {
            acquireThreadPermit();
            // The parsed body stays in memory while the request waits, so it takes further permits in proportion.
            threadPermits.add(capacity.threadPermits.acquire(HeapBudget.threadPermitsFor(bodySize), Duration.ZERO));
            takeSlots(work);
        }
    }

    /** Takes the slots for a body that has been read but not yet parsed. */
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
            // A chunked body has outgrown its medium memory. While it waits, one more permit covers what has arrived.
            threadPermits.add(capacity.threadPermits.acquire(1, Duration.ZERO));
        }
        memory.reserveLarge(bytes, wait);
    }

    BodyMemory memory() {
        return memory;
    }

    /**
     * Takes a thread permit unless the request has one. It fails at once if none is free, because a waiting request
     * would itself hold a thread.
     */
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
