package snake.format;

import snake.engine.PlayedGame;

/** The seconds of a trace to write, both included. It is empty if {@code from} is above {@code to}. */
public record TraceWindow(long from, long to, boolean withBody) {
    private long steps() {
        return Math.max(0, to - from + 1);
    }

    /** The size of a window that ends within the game: one cell for each step, plus each body cell. */
    public long cells(PlayedGame played) {
        long bodyCells = withBody && steps() > 0 ? played.totalLength(from, to) : 0;
        return steps() + Math.min(bodyCells, Long.MAX_VALUE - steps());
    }
}
