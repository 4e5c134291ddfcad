package snake.core.game.fault;

import org.jspecify.annotations.Nullable;

/** Reports a trace that is past the limit, with the numbers that let a caller ask for it in parts. */
public final class TraceTooLargeException extends RuntimeException {
    private final Fault fault;
    private final long endTime;
    private final @Nullable Long maxTo;

    /** @param maxTo the last second that fits, or null if not even the first second fits */
    public TraceTooLargeException(long maxCells, long endTime, long from, @Nullable Long maxTo, boolean withBodies) {
        super(null, null, false, false);
        Fault tooLarge = Fault.of(FaultCode.TRACE_TOO_LARGE, "trace.tooLarge", maxCells, endTime);
        this.fault = withAdvice(tooLarge, from, maxTo, withBodies);
        this.endTime = endTime;
        this.maxTo = maxTo;
    }

    public Fault fault() {
        return fault;
    }

    public long endTime() {
        return endTime;
    }

    public @Nullable Long maxTo() {
        return maxTo;
    }

    private static Fault withAdvice(Fault fault, long from, @Nullable Long maxTo, boolean withBodies) {
        if (maxTo == null) {
            return fault.reworded("trace.noBodies", fault);
        }
        Fault inParts = fault.reworded("trace.fewerSeconds", fault, from, maxTo);
        return withBodies ? inParts.reworded("trace.orNoBodies", inParts) : inParts;
    }
}
