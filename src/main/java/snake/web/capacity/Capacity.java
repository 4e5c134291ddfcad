package snake.web.capacity;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;
import snake.web.config.SnakeProperties;

/** All that requests can use up. A request waits for memory before slots, so no two ever wait for each other. */
@Component
public class Capacity {
    private static final int FILE_SLOTS = 72;

    /** For every request that is not light. There are fewer than threads, so that light ones always find a thread. */
    final PermitPool threadPermits;

    /** In KiB. Medium bodies have their own, so that large ones that arrive slowly do not hold them up. */
    final PermitPool mediumBodies;

    final PermitPool largeBodies;

    /** {@link BodyMemory} lets bodies that may still grow hold this part of the memory for large bodies, in KiB. */
    final Semaphore partialBodies;

    final PermitPool mediumSlots;
    final PermitPool heavySlots;

    /** For the pages' large files, so that the pages still load when the API is busy. */
    final PermitPool fileSlots;

    Capacity(HeapBudget budget, SnakeProperties settings, MeterRegistry meters) {
        // The names are the labels of a released metric.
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
