package snake.core.engine;

/**
 * Says whether a leg crosses any in a window of legs before it, as both ends of the window move forward.
 *
 * <p>It splits the path at a pivot, and sweeps as many legs ahead of the pivot as the window holds behind it. Of each
 * leg ahead it notes the newest leg behind the pivot that it crosses, and the oldest ahead. Those two answer for any
 * window that holds the pivot. When one no longer does, an end has moved as many legs as were swept, which pays for
 * the next sweep: O(log n) a leg, in linear memory.
 *
 * <p>Legs on the same line are not compared. To run into one lengthwise the head must enter it at a corner, and the
 * corner also belongs to a leg that crosses the line.
 */
final class Crossings {
    private final HeadPath path;
    private int pivot;
    /** By leg from the pivot on. Negated, because a sweep finds the lowest rank. */
    private int[] negatedNewestBehind = {};

    private int[] oldestAhead = {};

    Crossings(HeadPath path) {
        this.path = path;
    }

    /** Whether {@code leg} enters a cell of a perpendicular leg from {@code firstOlder} up to itself. */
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
