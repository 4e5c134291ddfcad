package snake.web.capacity;

import static java.util.Objects.requireNonNullElse;

import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.util.unit.DataSize;
import snake.web.config.SnakeProperties;

/**
 * Says how much work may go on at once. Together the defaults fit a heap of 256 MB, and they scale with the heap.
 *
 * @param bodyBytes the memory for large bodies
 * @param mediumBodyBytes the memory for the bodies between light and large
 * @param heavySlots the slots for heavy requests
 * @param threadPermits the permits for requests that are not light, whether they work, wait their turn or wait for
 *     their client
 */
public record HeapBudget(long bodyBytes, long mediumBodyBytes, int heavySlots, int threadPermits, int connections) {

    private static final long MB = 1024 * 1024;
    private static final long IDLE_SERVICE = 48 * MB;
    private static final long USUAL_HEAP = 256 * MB;
    private static final int MAX_SCALE = 4;

    /**
     * Reading and playing a body needs less than this for each of its bytes, even if it has a turn every eight bytes.
     */
    private static final int WORK_PER_BYTE = 16;

    /** The largest game needs less memory than this, and a batch holds only one game at a time. */
    private static final long MAX_WORK_BYTES = 24 * MB;

    private static final long WORK_PER_SLOT = 6 * MB;

    /** Tomcat's buffers take about this much for one request. */
    private static final long MEMORY_PER_THREAD_PERMIT = 100 * 1024;

    public static HeapBudget of(SnakeProperties settings, long heap, int threads) {
        long largestBody = settings.maxBodySize().toBytes();
        long needed = IDLE_SERVICE + largestBody + workFor(largestBody);
        if (heap < needed) {
            throw new InvalidConfigurationPropertyValueException(
                    "snake.max-body-size",
                    largestBody,
                    "A body of this size needs a heap of %d MB, and this one has %d MB. Raise -Xmx, or lower SNAKE_MAX_BODY_SIZE."
                            .formatted(needed / MB, heap / MB));
        }
        double scale = Math.min((double) (heap - IDLE_SERVICE) / (USUAL_HEAP - IDLE_SERVICE), MAX_SCALE);
        DataSize bodyMemory = DataSize.ofBytes(Math.max(largestBody, scaled(48, scale) * MB));
        return new HeapBudget(
                requireNonNullElse(settings.bodyMemory(), bodyMemory).toBytes(),
                scaled(6, scale) * MB,
                // This limit does not grow with the heap, since more heavy requests would only take CPU from small
                // calls.
                requireNonNullElse(settings.heavyRequests(), scaled(12, Math.min(scale, 1))),
                Math.min(scaled(600, scale), Math.max(1, threads * 6 / 7)),
                scaled(2_500, scale));
    }

    /** Returns the number of slots for cheap work, which needs at most 2 MB at a time. */
    public int mediumSlots() {
        return Math.max(1, heavySlots * 3 / 4);
    }

    /** Returns how many heavy slots cover the objects that are built from a body of this length. */
    static int slotsFor(long bodyLength) {
        return (int) Math.max(1, (workFor(bodyLength) + WORK_PER_SLOT - 1) / WORK_PER_SLOT);
    }

    /** Returns how many more thread permits cover the objects built from such a body, while its request waits. */
    static int threadPermitsFor(long bodyLength) {
        return (int) (workFor(bodyLength) / MEMORY_PER_THREAD_PERMIT);
    }

    private static long workFor(long bodyLength) {
        return Math.min(bodyLength * WORK_PER_BYTE, MAX_WORK_BYTES);
    }

    private static int scaled(int usual, double scale) {
        return (int) Math.max(1, Math.round(usual * scale));
    }
}
