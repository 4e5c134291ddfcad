package snake.core.engine;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Finds, for many legs at once, the lowest rank among the obstacle legs that each one crosses. A rank is a number that
 * the caller gives each obstacle, so that the lowest marks the oldest or the newest leg.
 *
 * <p>For legs along rows, a line moves down the board and holds the column obstacles that it currently cuts, in order
 * of column. A leg on that line then crosses one contiguous range of them. Legs along columns are the mirror image.
 */
final class Sweep {
    private final HeadPath path;
    private final int firstObstacle;
    private final int endObstacle;
    private final IntUnaryOperator rank;

    Sweep(HeadPath path, int firstObstacle, int endObstacle, IntUnaryOperator rank) {
        this.path = path;
        this.firstObstacle = firstObstacle;
        this.endObstacle = endObstacle;
        this.rank = rank;
    }

    /**
     * Returns a rank for each leg from {@code firstLeg} on, or {@link RangeMinimum#NONE} if the leg crosses nothing.
     */
    int[] lowestRanks(int firstLeg, int endLeg) {
        int[] lowest = new int[endLeg - firstLeg];
        sweep(sortedByLine(firstLeg, endLeg, 0), sortedByLine(firstObstacle, endObstacle, 1), firstLeg, lowest);
        sweep(sortedByLine(firstLeg, endLeg, 1), sortedByLine(firstObstacle, endObstacle, 0), firstLeg, lowest);
        return lowest;
    }

    private void sweep(long[] legs, long[] obstacles, int firstLeg, int[] lowest) {
        long[] openings = slotsSortedBy(obstacles, path::low);
        long[] closings = slotsSortedBy(obstacles, path::high);
        RangeMinimum open = new RangeMinimum(obstacles.length);
        int opened = 0;
        int closed = 0;
        for (long lineAndLeg : legs) {
            int line = SortedLongs.major(lineAndLeg);
            int leg = SortedLongs.minor(lineAndLeg);
            while (opened < openings.length && SortedLongs.major(openings[opened]) <= line) {
                int slot = SortedLongs.minor(openings[opened++]);
                open.set(slot, rank.applyAsInt(SortedLongs.minor(obstacles[slot])));
            }
            while (closed < closings.length && SortedLongs.major(closings[closed]) < line) {
                open.set(SortedLongs.minor(closings[closed++]), RangeMinimum.NONE);
            }
            int firstSlot = countOnLinesBelow(obstacles, path.lowestEntered(leg));
            int endSlot = countOnLinesBelow(obstacles, path.highestEntered(leg) + 1);
            lowest[leg - firstLeg] = open.minimum(firstSlot, endSlot);
        }
    }

    /** Returns the even or the odd legs of a range, as sorted pairs of line and leg. */
    private long[] sortedByLine(int first, int end, int parity) {
        int firstOfParity = first % 2 == parity ? first : first + 1;
        long[] legs = new long[(end - firstOfParity + 1) / 2];
        for (int i = 0; i < legs.length; i++) {
            int leg = firstOfParity + 2 * i;
            legs[i] = SortedLongs.pair(path.line(leg), leg);
        }
        Arrays.sort(legs);
        return legs;
    }

    /** Returns a pair for each obstacle, of one of its ends and its slot, sorted by that end. */
    private static long[] slotsSortedBy(long[] obstacles, IntUnaryOperator end) {
        long[] slots = new long[obstacles.length];
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] = SortedLongs.pair(end.applyAsInt(SortedLongs.minor(obstacles[slot])), slot);
        }
        Arrays.sort(slots);
        return slots;
    }

    private static int countOnLinesBelow(long[] obstacles, int line) {
        return SortedLongs.countBelow(obstacles, obstacles.length, SortedLongs.pair(line, 0));
    }
}
