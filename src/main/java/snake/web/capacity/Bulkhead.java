package snake.web.capacity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A fixed amount of something that requests share, handed out fairly. The kind that holds least is served first, and
 * within a kind the request that came first. No kind gets more than its quota, so the others always find some.
 *
 * <p>Nothing here blocks. A permit stands in line until it is granted or released.
 */
final class Bulkhead {

    private static final Comparator<Lane> FAIR_ORDER =
            Comparator.<Lane>comparingLong(lane -> lane.held).thenComparingLong(lane -> lane.first().ticket);

    private final long size;
    private final long quota;
    private final Map<Object, Lane> lanes = new HashMap<>();
    private long held;
    private long tickets;

    /** With a quota of two thirds. */
    Bulkhead(long size) {
        this(size, size * 2 / 3);
    }

    Bulkhead(long size, long quota) {
        this.size = size;
        this.quota = quota;
    }

    /** Asks for so many units, or all if there are fewer. Equal objects are one kind. */
    Permit request(Object kind, long units) {
        Permit permit;
        List<Permit> granted;
        synchronized (this) {
            permit = new Permit(lanes.computeIfAbsent(kind, Lane::new), Math.min(units, size), tickets++);
            permit.lane.waiting.add(permit);
            granted = grantInTurn();
        }
        granted.forEach(Permit::announce);
        return permit;
    }

    synchronized double fractionInUse() {
        return (double) held / size;
    }

    /** Nobody overtakes the next in turn, or small requests would starve a large one. */
    private List<Permit> grantInTurn() {
        List<Permit> granted = new ArrayList<>();
        for (Permit next = nextInTurn(); next != null && held + next.units <= size; next = nextInTurn()) {
            next.lane.waiting.remove(next);
            next.lane.held += next.units;
            held += next.units;
            next.isHeld = true;
            granted.add(next);
        }
        return granted;
    }

    private @Nullable Permit nextInTurn() {
        return lanes.values().stream()
                .filter(lane -> !lane.waiting.isEmpty())
                .filter(lane -> lane.held == 0 || lane.held + lane.first().units <= quota)
                .min(FAIR_ORDER)
                .map(Lane::first)
                .orElse(null);
    }

    /** What one kind holds, and its queue. */
    private static final class Lane {
        private final Object kind;
        private final Set<Permit> waiting = new LinkedHashSet<>();
        private long held;

        Lane(Object kind) {
            this.kind = kind;
        }

        Permit first() {
            return waiting.iterator().next();
        }
    }

    /** One request's place in line, and then what it holds. */
    final class Permit {
        private final Lane lane;
        private final long units;
        private final long ticket;
        private final CompletableFuture<@Nullable Void> granted = new CompletableFuture<>();
        private boolean isHeld;

        private Permit(Lane lane, long units, long ticket) {
            this.lane = lane;
            this.units = units;
            this.ticket = ticket;
        }

        boolean isGranted() {
            synchronized (Bulkhead.this) {
                return isHeld;
            }
        }

        /** The action runs at once if the permit has been granted, and otherwise on the thread that makes room. */
        @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the action.
        void whenGranted(Runnable action) {
            granted.thenRun(action);
        }

        /** Gives the units back, or leaves the line. May be called again, and then does nothing. */
        void release() {
            List<Permit> next;
            synchronized (Bulkhead.this) {
                lane.waiting.remove(this);
                if (isHeld) {
                    isHeld = false;
                    lane.held -= units;
                    held -= units;
                }
                if (lane.held == 0 && lane.waiting.isEmpty()) {
                    lanes.remove(lane.kind, lane);
                }
                next = grantInTurn();
            }
            next.forEach(Permit::announce);
        }

        /** Outside the lock, because the action calls the container. */
        private void announce() {
            granted.complete(null);
        }
    }
}
