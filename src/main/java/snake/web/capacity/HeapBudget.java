package snake.web.capacity;

import static java.util.Objects.requireNonNullElse;

import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.util.unit.DataSize;
import snake.web.config.SnakeProperties;

/**
 * How much may go on at once. The bounds fit a heap of 256 MB together, and grow or shrink with the heap unless they
 * are set.
 *
 * @param bodyBytes for the large bodies that are held
 * @param mediumBodyBytes for the bodies between light and large
 * @param heavySlots for heavy requests
 * @param threadPermits for the requests that are not light, whether they are at work, wait their turn or wait for their client
 */
public record HeapBudget(long bodyBytes, long mediumBodyBytes, int heavySlots, int threadPermits, int connections) {

    private static final long MB = 1024 * 1024;
    private static final long IDLE_SERVICE = 48 * MB;
    private static final long USUAL_HEAP = 256 * MB;
    private static final int MAX_SCALE = 4;

    /** The densest text, with eight bytes a turn, needs less than this for each byte while it is read and played. */
    private static final int WORK_PER_BYTE = 16;

    /** The largest game needs less than this, and a batch holds one game at a time. */
    private static final long MAX_WORK_BYTES = 24 * MB;

    private static final long WORK_PER_SLOT = 6 * MB;

    /** About what Tomcat's buffers take for one request. */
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
                // More of these would only take the processors from small calls.
                requireNonNullElse(settings.heavyRequests(), scaled(12, Math.min(scale, 1))),
                Math.min(scaled(600, scale), Math.max(1, threads * 6 / 7)),
                scaled(2_500, scale));
    }

    /** For cheap work, which needs at most 2 MB at a time. */
    public int mediumSlots() {
        return Math.max(1, heavySlots * 3 / 4);
    }

    /** How many heavy slots cover what is built from a body of this length. */
    static int slotsFor(long bodyLength) {
        return (int) Math.max(1, (workFor(bodyLength) + WORK_PER_SLOT - 1) / WORK_PER_SLOT);
    }

    /** How many more places cover what has been built from a body of this length, while its request waits. */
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
