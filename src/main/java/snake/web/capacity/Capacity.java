package snake.web.capacity;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.springframework.stereotype.Component;
import snake.web.config.HeapBudget;
import snake.web.config.SnakeProperties;

/** All that requests can use up. A request takes these in the order below, so no two ever wait for each other. */
@Component
public class Capacity {

    private static final int FILE_SLOTS = 36;

    /** For requests whose body is still arriving: Tomcat keeps about 100 KB of buffers for each. Nobody waits for one. */
    final Bulkhead uploads;

    /** In bytes, for large bodies. */
    final Bulkhead memory;

    /** For requests that keep a thread for long: to compute, or to wait for the client to read. */
    final Bulkhead heavyRequests;

    /** For the pages' large files, so that the pages still load when the API is busy. */
    final Bulkhead files;

    Capacity(HeapBudget budget, SnakeProperties settings, MeterRegistry meters) {
        // Past this quota a refused body is not drained, so its client may see a reset. Light bodies need few places.
        long uploadQuota = budget.uploads() * 5L / 6;
        uploads = watched("uploads", new Bulkhead(budget.uploads(), uploadQuota, Duration.ZERO), meters);
        memory = watched("memory", new Bulkhead(budget.bodyBytes(), settings.maxWait()), meters);
        heavyRequests = watched("heavy-requests", new Bulkhead(budget.heavySlots(), settings.maxWait()), meters);
        files = watched("files", new Bulkhead(FILE_SLOTS, settings.maxWait()), meters);
    }

    private static Bulkhead watched(String resource, Bulkhead bulkhead, MeterRegistry meters) {
        Gauge.builder("snake.capacity.used", bulkhead, Bulkhead::fractionInUse)
                .description("How much of a bounded resource is in use, from 0 to 1")
                .tag("resource", resource)
                .register(meters);
        return bulkhead;
    }
}
