package snake.web.capacity;

import snake.web.config.SnakeProperties;

/** Tracks whether a client keeps up with one body or one reply. Only the time spent waiting for the client counts. */
final class MinimumRate {
    private static final double NANOS_PER_SECOND = 1e9;

    private final double nanosPerByte;
    private double nanosLeft;

    MinimumRate(SnakeProperties settings) {
        nanosPerByte = NANOS_PER_SECOND / settings.minRate().toBytes();
        nanosLeft = (double) settings.grace().toNanos();
    }

    /** Counts a read or a write that began at {@code startNanos}, and has just ended. */
    void count(int bytes, long startNanos) {
        nanosLeft += bytes * nanosPerByte - (double) (System.nanoTime() - startNanos);
    }

    boolean isMissed() {
        return nanosLeft < 0;
    }
}
