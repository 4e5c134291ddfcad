package snake.web.capacity;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;
import snake.web.config.SnakeProperties;

/** Holds all the permits that requests can use up. A request takes memory before slots, which prevents deadlock. */
@Component
public class Capacity {
    private static final int FILE_SLOTS = 72;

    /**
     * Every request that is not light holds at least one of these. There are fewer permits than threads, so a light
     * request always finds a thread.
     */
    final PermitPool threadPermits;

    /**
     * Body memory is counted in KiB. Medium bodies have their own pool, so that slow large ones do not hold them up.
     */
    final PermitPool mediumBodies;

    final PermitPool largeBodies;

    /** Limits, in KiB, how much of {@link #largeBodies} bodies that can still grow may hold. See {@link BodyMemory}. */
    final Semaphore partialBodies;

    final PermitPool mediumSlots;
    final PermitPool heavySlots;

    /** Downloads of the pages' large files use these slots, so that the pages still load when the API is busy. */
    final PermitPool fileSlots;

    Capacity(HeapBudget budget, SnakeProperties settings, MeterRegistry meters) {
        // Each name is a documented label of the metric snake.capacity.used, so "uploads" and "memory" must stay.
        threadPermits = new PermitPool("uploads", budget.threadPermits(), meters);
        mediumBodies = new PermitPool("medium-bodies", kibibytes(budget.mediumBodyBytes()), meters);
        largeBodies = new PermitPool("memory", kibibytes(budget.bodyBytes()), meters);
        partialBodies = new Semaphore(
                kibibytes(budget.bodyBytes()) - kibibytes(settings.maxBodySize().toBytes()));
        mediumSlots = new PermitPool("medium-requests", budget.mediumSlots(), meters);
        heavySlots = new PermitPool("heavy-requests", budget.heavySlots(), meters);
        fileSlots = new PermitPool("files", FILE_SLOTS, meters);
    }

    public boolean isShortOfThreads() {
        return threadPermits.isExhausted();
    }

    static int kibibytes(long bytes) {
        return Math.toIntExact((bytes + 1023) / 1024);
    }
}
