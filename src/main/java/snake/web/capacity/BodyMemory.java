package snake.web.capacity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import snake.web.capacity.PermitPool.Lease;

/**
 * The memory that one request has reserved for its body, which only grows.
 *
 * <p>A body of unknown length takes its memory in steps, so it may wait for more while it holds some. Such partial
 * reservations together leave room for the largest body. A body that can have no further step waits for that room, which
 * only bodies that need nothing more can hold. So no two bodies ever wait for each other.
 */
final class BodyMemory {
    private final Capacity capacity;
    private final List<Lease> leases = new ArrayList<>();
    private int largeKibibytes;
    private int partialKibibytes;

    BodyMemory(Capacity capacity) {
        this.capacity = capacity;
    }

    void reserveMedium(int bytes, Duration maxWait) {
        leases.add(capacity.mediumBodies.acquire(Capacity.kibibytes(bytes), maxWait));
    }

    boolean isMedium() {
        return largeKibibytes == 0 && !leases.isEmpty();
    }

    /** Raises the reservation to this size. A medium one is given up first, so that it holds up no medium body. */
    void reserveLarge(int bytes, Duration maxWait) {
        if (isMedium()) {
            leases.remove(0).release();
        }
        int kibibytes = Capacity.kibibytes(bytes);
        leases.add(capacity.largeBodies.acquire(kibibytes - largeKibibytes, maxWait));
        largeKibibytes = kibibytes;
    }

    /** Asks for leave to reserve this size and to come back for more. The answer is given at once. */
    boolean tryStepTo(int bytes) {
        int kibibytes = Capacity.kibibytes(bytes);
        boolean isAllowed = capacity.partialBodies.tryAcquire(kibibytes - partialKibibytes);
        if (isAllowed) {
            partialKibibytes = kibibytes;
        }
        return isAllowed;
    }

    void release() {
        leases.forEach(Lease::release);
        capacity.partialBodies.release(partialKibibytes);
    }
}
