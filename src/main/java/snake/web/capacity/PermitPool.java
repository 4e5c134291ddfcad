package snake.web.capacity;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import snake.web.problem.ProblemException;

/** A fixed amount of something that requests share: a fair semaphore, with a gauge. */
final class PermitPool {
    /** What one request holds. */
    record Lease(Semaphore semaphore, int permits) {
        void release() {
            semaphore.release(permits);
        }
    }

    private final int size;
    private final Semaphore semaphore;

    PermitPool(String name, int size, MeterRegistry meters) {
        this.size = size;
        this.semaphore = new Semaphore(size, /* fair= */ true);
        Gauge.builder("snake.capacity.used", semaphore, free -> (double) (size - free.availablePermits()) / size)
                .description("How much of a bounded resource is in use, from 0 to 1")
                .tag("resource", name)
                .register(meters);
    }

    /** So many units, or all if there are fewer. A request that does not get them in time is refused as busy. */
    Lease acquire(int permits, Duration maxWait) {
        int needed = Math.min(permits, size);
        try {
            if (semaphore.tryAcquire(needed, maxWait.toMillis(), TimeUnit.MILLISECONDS)) {
                return new Lease(semaphore, needed);
            }
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
        }
        throw ProblemException.busy();
    }

    boolean isExhausted() {
        return semaphore.availablePermits() == 0;
    }
}
