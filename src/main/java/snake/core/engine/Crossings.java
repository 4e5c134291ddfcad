package snake.core.engine;

/**
 * Says whether a leg crosses any leg in a window before it, while both ends of the window move forward.
 *
 * <p>It splits the path at a pivot, and sweeps as many legs ahead of the pivot as the window holds behind it. For each
 * leg ahead, it notes the newest crossed leg behind the pivot and the oldest crossed leg ahead of it. Those two answer
 * for any window that holds the pivot. A new sweep is needed only after an end has moved as many legs as were swept, so
 * each leg costs O(log n), in linear memory.
 *
 * <p>Legs on the same line are not compared. To run into one lengthwise the head must enter it at a corner, and the
 * corner also belongs to a leg that crosses the line.
 */
final class Crossings {
    private final HeadPath path;
    private int pivot;
    /** Both arrays are indexed from the pivot. The first is negated, because a sweep finds the lowest rank. */
    private int[] negatedNewestBehind = {};

    private int[] oldestAhead = {};

    Crossings(HeadPath path) {
        this.path = path;
    }

    /** Returns whether {@code leg} enters a cell of an earlier perpendicular leg, from {@code firstOlder} on. */
    boolean crossesAny(int leg, int firstOlder) {
        if (firstOlder > pivot || leg - pivot >= oldestAhead.length) {
            pivot = leg;
            int end = Math.min(path.legCount(), leg + (leg - firstOlder));
            negatedNewestBehind = new Sweep(path, firstOlder, pivot, older -> -older).lowestRanks(pivot, end);
            oldestAhead = new Sweep(path, pivot, end, older -> older).lowestRanks(pivot, end);
        }
        return -negatedNewestBehind[leg - pivot] >= firstOlder || oldestAhead[leg - pivot] < leg;
    }
}
