package snake.web.capacity;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;
import snake.web.config.HeapBudget;

/** All that requests can use up. A request waits for these in the order below, so no two ever wait for each other. */
@Component
public class Capacity {

    private static final int FILE_SLOTS = 72;

    /** For requests that hold no thread: the container keeps about 100 KB of buffers for each. Nobody waits for one. */
    final Bulkhead parked;

    /** In bytes. Medium bodies have their own, so that large ones that arrive slowly do not hold them up. */
    private final Bulkhead mediumBodies;

    private final Bulkhead largeBodies;

    /** For requests that keep a thread: to compute, or to wait for the client to read. */
    private final Bulkhead mediumRequests;

    private final Bulkhead heavyRequests;

    /** For the pages' large files, so that the pages still load when the API is busy. */
    final Bulkhead files;

    Capacity(HeapBudget budget, MeterRegistry meters) {
        // Past this quota a refused body is not drained, so its client may see a reset. Light bodies need few places.
        long parkedQuota = budget.parkedRequests() * 5L / 6;
        parked = watched("uploads", new Bulkhead(budget.parkedRequests(), parkedQuota), meters);
        mediumBodies = watched("medium-bodies", new Bulkhead(budget.mediumBodyBytes()), meters);
        largeBodies = watched("memory", new Bulkhead(budget.bodyBytes()), meters);
        mediumRequests = watched("medium-requests", new Bulkhead(budget.mediumSlots()), meters);
        heavyRequests = watched("heavy-requests", new Bulkhead(budget.heavySlots()), meters);
        files = watched("files", new Bulkhead(FILE_SLOTS), meters);
    }

    Bulkhead slotsFor(Weight weight) {
        return weight == Weight.HEAVY ? heavyRequests : mediumRequests;
    }

    /** Only bodies of about the same size share a queue: under overload, small ones would starve a large one. */
    Bulkhead.Permit requestMemory(String path, long bytes, boolean isDeclared) {
        record Kind(String path, int sizeClass, boolean isDeclared) {}
        int powerOfFour = Long.numberOfLeadingZeros(bytes - 1) / 2;
        return ReceivedBody.weightOf(bytes) == Weight.HEAVY
                ? largeBodies.request(new Kind(path, powerOfFour, isDeclared), bytes)
                : mediumBodies.request(isDeclared, bytes);
    }

    private static Bulkhead watched(String resource, Bulkhead bulkhead, MeterRegistry meters) {
        Gauge.builder("snake.capacity.used", bulkhead, Bulkhead::fractionInUse)
                .description("How much of a bounded resource is in use, from 0 to 1")
                .tag("resource", resource)
                .register(meters);
        return bulkhead;
    }
}
