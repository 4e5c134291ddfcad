package snake.api.traffic;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import org.springframework.stereotype.Component;

/** All that requests can use up. A light request, with a small body and a short reply, needs none of it. */
@Component
public class Capacity {
    private static final int FILES_AT_ONCE = 24;

    /** In KiB: for bodies, and the games that are built from them. */
    final Gate memory;
    /** For replies that keep a thread for long: to compute, or to wait for the client to read. */
    final Gate heavyRequests;
    /** For the pages' files. They have a gate of their own, so that the pages still load when the API is busy. */
    final Gate files;

    Capacity(Settings settings, MeterRegistry meters) {
        memory = watched("memory", (int) Math.min(settings.bodyMemory().toKilobytes(), Integer.MAX_VALUE), meters);
        heavyRequests = watched("heavy-requests", settings.heavyRequests(), meters);
        files = watched("files", FILES_AT_ONCE, meters);
    }

    private static Gate watched(String name, int size, MeterRegistry meters) {
        Gate gate = new Gate(size);
        meters.gauge("snake.capacity.used", Tags.of("resource", name), gate, Gate::shareInUse);
        return gate;
    }
}
