package snake.api.simulation;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.engine.PlayedGame;

/** A trace covers some seconds of a played game. Its size is known before any step is made. */
record Trace(PlayedGame played, TimeWindow window, boolean withBodies) {

    /** One step takes about as much JSON as this many cells of a body. */
    private static final int CELLS_PER_STEP = 5;

    /** Returns whether the trace has at most this many cells, counting one for each step plus each body cell. */
    boolean fits(long maxCells) {
        return bodyCells() <= maxCells - window.length();
    }

    /** Returns the last second at which this oversized trace could end and still fit, or null if there is none. */
    @Nullable
    Long lastSecondThatFits(long maxCells) {
        long fitting = window.from() - 1;
        long tooLate = window.to();
        while (tooLate - fitting > 1) {
            long middle = fitting + (tooLate - fitting) / 2;
            if (new Trace(played, window.endingBy(middle), withBodies).fits(maxCells)) {
                fitting = middle;
            } else {
                tooLate = middle;
            }
        }
        return fitting < window.from() ? null : fitting;
    }

    /** Returns about how long the trace is as JSON, counted in cells. */
    long size() {
        return CELLS_PER_STEP * window.length() + bodyCells();
    }

    Stream<TraceStep> steps() {
        return LongStream.rangeClosed(window.from(), window.to())
                .mapToObj(time -> TraceStep.of(played.stepAt(time), withBodies ? played.bodyAt(time) : null));
    }

    private long bodyCells() {
        return withBodies && window.length() > 0 ? played.totalLength(window.from(), window.to()) : 0;
    }
}
