package snake.web.capacity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import snake.web.capacity.PermitPool.Lease;

/**
 * Tracks the memory that one request has reserved for its body. The reservation only grows.
 *
 * <p>A body of unknown length reserves its memory in steps, so it may wait for more while it holds some. To prevent a
 * deadlock, these partial reservations together always leave room for the largest body. A body that is refused another
 * step reserves the largest size at once, and so waits only for bodies that need nothing more.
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

    /**
     * Raises the reservation to this size. Any medium memory is released first, so that no medium body waits for it.
     */
    void reserveLarge(int bytes, Duration maxWait) {
        if (isMedium()) {
            leases.remove(0).release();
        }
        int kibibytes = Capacity.kibibytes(bytes);
        leases.add(capacity.largeBodies.acquire(kibibytes - largeKibibytes, maxWait));
        largeKibibytes = kibibytes;
    }

    /** Tries, without waiting, to claim this size from the share for bodies that may still grow. */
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
