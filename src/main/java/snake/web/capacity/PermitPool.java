package snake.web.capacity;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import snake.web.problem.ProblemException;

/** Holds a fixed number of permits that requests share. It is a fair semaphore with a gauge. */
final class PermitPool {
    /** A lease is the permits that one call of {@link #acquire} took. */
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

    /** Takes this many permits, or all if the pool is smaller. A request that waits too long is refused as busy. */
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
