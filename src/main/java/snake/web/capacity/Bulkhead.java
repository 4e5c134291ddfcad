package snake.web.capacity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import snake.game.Fault;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/**
 * A fixed amount of something that requests share, handed out fairly. The kind that holds least is served first, and
 * within a kind the request that came first. No kind gets more than its quota, so the others always find some.
 */
final class Bulkhead {

    /** Each waiter holds a server thread, and some of those must stay free for light requests. */
    private static final int LONGEST_QUEUE = 48;

    /** So many of each kind may join even a full queue. */
    private static final int WAITERS_PER_KIND = 4;

    private final long size;
    private final long quota;
    private final Duration maxWait;
    private final List<Permit> waiting = new ArrayList<>();
    private final Map<WorkKind, Long> heldByKind = new EnumMap<>(WorkKind.class);
    private long held;

    /** With a quota of two thirds. */
    Bulkhead(long size, Duration maxWait) {
        this(size, size * 2 / 3, maxWait);
    }

    Bulkhead(long size, long quota, Duration maxWait) {
        this.size = size;
        this.quota = quota;
        this.maxWait = maxWait;
    }

    /** Takes so many units, or all if there are fewer. Refuses the request as busy if its turn does not come in time. */
    synchronized Permit acquire(WorkKind kind, long units) {
        if (waiting.size() >= LONGEST_QUEUE
                && waiting.stream().filter(other -> other.kind == kind).count() >= WAITERS_PER_KIND) {
            throw busy();
        }
        Permit permit = new Permit(kind, Math.min(units, size));
        waiting.add(permit);
        try {
            awaitTurn(permit);
            add(kind, permit.units);
            return permit;
        } finally {
            waiting.remove(permit);
            notifyAll();
        }
    }

    synchronized double fractionInUse() {
        return (double) held / size;
    }

    private void awaitTurn(Permit permit) {
        long start = System.nanoTime();
        try {
            while (!isNext(permit) || held + permit.units > size) {
                long left = start + longestWaitNanos(permit) - System.nanoTime();
                if (left <= 0) {
                    throw busy();
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
            throw busy();
        }
    }

    /**
     * The last quarter of the wait is for the first of a kind. Under overload it would otherwise get there with no time
     * left, and a large one would always give up before enough came free.
     */
    private long longestWaitNanos(Permit permit) {
        return firstOfEachKind().contains(permit) ? maxWait.toNanos() : maxWait.toNanos() / 4 * 3;
    }

    /** Only the first of each kind is considered, so that small requests do not starve a large one. */
    private boolean isNext(Permit permit) {
        Permit next = null;
        for (Permit waiter : firstOfEachKind()) {
            if (isWithinQuota(waiter) && (next == null || heldBy(waiter) < heldBy(next))) {
                next = waiter;
            }
        }
        return permit.equals(next);
    }

    /** In the order in which they came. */
    private List<Permit> firstOfEachKind() {
        Set<WorkKind> seen = EnumSet.noneOf(WorkKind.class);
        return waiting.stream().filter(waiter -> seen.add(waiter.kind)).toList();
    }

    private boolean isWithinQuota(Permit waiter) {
        return heldBy(waiter) == 0 || heldBy(waiter) + waiter.units <= quota;
    }

    private long heldBy(Permit permit) {
        return heldByKind.getOrDefault(permit.kind, 0L);
    }

    private synchronized void add(WorkKind kind, long units) {
        held += units;
        heldByKind.merge(kind, units, Long::sum);
        notifyAll();
    }

    private static ProblemException busy() {
        return new ProblemException(ProblemType.BUSY, Fault.of(HttpFaultCode.BUSY, "server.busy"));
    }

    /** What one request holds. */
    final class Permit {
        private final WorkKind kind;
        private long units;

        private Permit(WorkKind kind, long units) {
            this.kind = kind;
            this.units = units;
        }

        /** May be called again, and then does nothing. */
        void release() {
            synchronized (Bulkhead.this) {
                add(kind, -units);
                units = 0;
            }
        }
    }
}
