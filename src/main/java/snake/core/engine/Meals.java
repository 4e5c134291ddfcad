package snake.core.engine;

import java.util.Arrays;
import java.util.stream.LongStream;
import snake.core.game.Game;
import snake.core.game.Growth;

/** Finds the second in which the head first reaches each apple on its path. The snake's length follows from those. */
final class Meals {
    private final Growth growth;
    /** The times are ascending, and only the first {@link #count} are in use. */
    private final long[] times;

    private final int count;

    Meals(Game game, HeadPath path) {
        growth = game.growth();
        times = new long[game.appleCount()];
        AppleIndex byRow = AppleIndex.byRow(game);
        AppleIndex byColumn = byRow.transposed();
        int[] positions = new int[times.length];
        int eaten = 0;
        for (int leg = 0; leg < path.legCount() && eaten < times.length; leg++) {
            AppleIndex along = HeadPath.runsAlongRow(leg) ? byRow : byColumn;
            AppleIndex across = HeadPath.runsAlongRow(leg) ? byColumn : byRow;
            int found = along.take(path.line(leg), path.low(leg), path.high(leg), positions);
            for (int i = 0; i < found; i++) {
                int position = positions[path.step(leg) == 1 ? i : found - 1 - i];
                across.removeTransposed(path.line(leg), position);
                times[eaten++] = path.timeAt(leg, position);
            }
        }
        count = eaten;
    }

    int eatenBy(long time) {
        return SortedLongs.countBelow(times, count, time + 1);
    }

    /** Returns the times of the meals after second {@code after}, up to and including second {@code last}. */
    LongStream between(long after, long last) {
        return Arrays.stream(times, eatenBy(after), eatenBy(last));
    }

    /** Returns the second in which the head entered the cell that holds the tail at the end of second {@code time}. */
    long tailTime(long time) {
        return growth == Growth.ALWAYS ? 0 : time - eatenBy(time);
    }
}
