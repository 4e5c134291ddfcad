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
    record Share(Semaphore semaphore, int units) {
        void release() {
            semaphore.release(units);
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
    Share acquire(int units, Duration maxWait) {
        int needed = Math.min(units, size);
        try {
            if (semaphore.tryAcquire(needed, maxWait.toMillis(), TimeUnit.MILLISECONDS)) {
                return new Share(semaphore, needed);
            }
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
        }
        throw ProblemException.busy();
    }

    boolean isUsedUp() {
        return semaphore.availablePermits() == 0;
    }
}
