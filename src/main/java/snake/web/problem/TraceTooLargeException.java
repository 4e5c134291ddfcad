package snake.web.problem;

import org.jspecify.annotations.Nullable;
import snake.game.Fault;

/** A trace past the limit, with the numbers from which a caller can ask for it in parts. */
public final class TraceTooLargeException extends ProblemException {
    final long endTime;
    final @Nullable Long maxTo;

    /** @param maxTo null if not even the first second fits */
    public TraceTooLargeException(long maxCells, long endTime, long from, @Nullable Long maxTo, boolean withBodies) {
        super(ProblemType.REPLY_TOO_LARGE, fault(maxCells, endTime, from, maxTo, withBodies));
        this.endTime = endTime;
        this.maxTo = maxTo;
    }

    private static Fault fault(long maxCells, long endTime, long from, @Nullable Long maxTo, boolean withBodies) {
        Fault fault = Fault.of(HttpFaultCode.TRACE_TOO_LARGE, "trace.tooLarge", maxCells, endTime)
                .inParameter("trace");
        if (maxTo == null) {
            return fault.reworded("trace.noBodies", fault);
        }
        Fault inParts = fault.reworded("trace.fewerSeconds", fault, from, maxTo);
        return withBodies ? inParts.reworded("trace.orNoBodies", inParts) : inParts;
    }
}
