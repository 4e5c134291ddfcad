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
    final Resource places;

    /** In KiB. Medium bodies have their own, so that large ones that arrive slowly do not hold them up. */
    final Resource mediumBodies;

    final Resource largeBodies;

    /** {@link BodyMemory} lets bodies that may still grow hold this part of the memory for large bodies, in KiB. */
    final Semaphore partialBodies;

    final Resource mediumSlots;
    final Resource heavySlots;

    /** For the pages' large files, so that the pages still load when the API is busy. */
    final Resource fileSlots;

    Capacity(HeapBudget budget, SnakeProperties settings, MeterRegistry meters) {
        // The names are the labels of a released metric.
        places = new Resource("uploads", budget.places(), meters);
        mediumBodies = new Resource("medium-bodies", kibibytes(budget.mediumBodyBytes()), meters);
        largeBodies = new Resource("memory", kibibytes(budget.bodyBytes()), meters);
        partialBodies = new Semaphore(
                kibibytes(budget.bodyBytes()) - kibibytes(settings.maxBodySize().toBytes()));
        mediumSlots = new Resource("medium-requests", budget.mediumSlots(), meters);
        heavySlots = new Resource("heavy-requests", budget.heavySlots(), meters);
        fileSlots = new Resource("files", FILE_SLOTS, meters);
    }

    public boolean isShortOfThreads() {
        return places.isUsedUp();
    }

    static int kibibytes(long bytes) {
        return Math.toIntExact((bytes + 1023) / 1024);
    }
}
