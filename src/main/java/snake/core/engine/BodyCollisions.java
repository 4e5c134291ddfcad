package snake.core.engine;

/**
 * Finds the first second in which the head enters the body.
 *
 * <p>While the head runs along one leg, the older legs that the tail is leaving are <em>fading</em>. A hit on one
 * depends on the second, so each is tested on its own. That takes linear time in all, because the tail leaves a leg
 * only once.
 *
 * <p>The other legs of the body are <em>solid</em> throughout. Any contact with one is a hit, and {@link Crossings}
 * finds a contact without looking at each leg.
 */
final class BodyCollisions {
    static final long NEVER = Long.MAX_VALUE;

    /** A snake cannot reach the two legs before its current one. */
    private static final int OUT_OF_REACH = 2;

    private final HeadPath path;
    private final Meals meals;

    BodyCollisions(HeadPath path, Meals meals) {
        this.path = path;
        this.meals = meals;
    }

    /**
     * Returns the second of the first hit, or {@link #NEVER}. Up to {@code scanLimit} solid legs are tested one by one,
     * which changes the speed but never the answer.
     */
    long firstTime(int scanLimit) {
        Crossings crossings = new Crossings(path);
        int tailLeg = 0;
        for (int leg = 0; leg < path.legCount(); leg++) {
            int firstFading = tailLeg;
            long tailTime = meals.tailTime(path.endTime(leg));
            while (path.endTime(tailLeg) < tailTime) {
                tailLeg++;
            }
            int firstSolid = tailLeg + 1;
            boolean solidIsClear = leg - firstSolid > scanLimit && !crossings.crossesAny(leg, firstSolid);
            long hit = firstHit(leg, firstFading, solidIsClear ? firstSolid : leg - OUT_OF_REACH);
            if (hit != NEVER) {
                return hit;
            }
        }
        return NEVER;
    }

    private long firstHit(int leg, int firstOlder, int endOlder) {
        long first = NEVER;
        for (int older = firstOlder; older < endOlder; older++) {
            boolean parallel = HeadPath.runsAlongRow(leg) == HeadPath.runsAlongRow(older);
            first = Math.min(first, parallel ? hitAlong(leg, older) : hitAcross(leg, older));
        }
        return first;
    }

    private long hitAcross(int leg, int older) {
        boolean spansLine = path.low(older) <= path.line(leg) && path.line(leg) <= path.high(older);
        return spansLine ? hitAt(leg, path.line(older), older, path.line(leg)) : NEVER;
    }

    /**
     * Tests a parallel leg. Only the first shared cell counts: the apples on the shared stretch are gone, so a head
     * that finds that cell empty never catches up with the tail.
     */
    private long hitAlong(int leg, int older) {
        if (path.line(leg) != path.line(older)) {
            return NEVER;
        }
        int nearest = Math.max(path.low(older), Math.min(path.high(older), path.firstEntered(leg)));
        return hitAt(leg, nearest, older, nearest);
    }

    /** Tests one cell, given by its position on each of the two legs. */
    private long hitAt(int leg, int position, int older, int olderPosition) {
        if (position < path.lowestEntered(leg) || position > path.highestEntered(leg)) {
            return NEVER;
        }
        long time = path.timeAt(leg, position);
        boolean stillBody = path.timeAt(older, olderPosition) >= meals.tailTime(time - 1);
        return stillBody ? time : NEVER;
    }
}
