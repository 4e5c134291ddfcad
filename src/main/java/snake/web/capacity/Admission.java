package snake.web.capacity;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletRequest;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.HandlerMapping;
import snake.web.config.HeapBudget;

/** One request's slots. {@link AdmissionFilter} makes it, and lets the request wait when there are none. */
final class Admission {

    /** Ends a dispatch that cannot go on. Nothing has been sent by then. */
    static final class NoSlotException extends RuntimeException {
        private NoSlotException() {
            super(null, null, false, false);
        }
    }

    /** Requests of one kind share a queue. */
    private record Kind(@Nullable Object route, int slots) {}

    private static final String ATTRIBUTE = Admission.class.getName();

    private final ServletRequest request;
    private final Function<Weight, Bulkhead> slotsFor;
    private final long bodySize;
    private Weight weight = Weight.LIGHT;
    private Bulkhead.@Nullable Permit permit;
    private boolean mustWait;

    private Admission(ServletRequest request, Function<Weight, Bulkhead> slotsFor, long bodySize) {
        this.request = request;
        this.slotsFor = slotsFor;
        this.bodySize = bodySize;
    }

    /** Empty where the filter is not installed, as in a test of one controller. */
    static Optional<Admission> of(ServletRequest request) {
        return Optional.ofNullable((Admission) request.getAttribute(ATTRIBUTE));
    }

    static Admission attachTo(ServletRequest request, Function<Weight, Bulkhead> slotsFor, long bodySize) {
        Admission admission = new Admission(request, slotsFor, bodySize);
        request.setAttribute(ATTRIBUTE, admission);
        return admission;
    }

    /** Returns if the request holds slots for this much work and for its body. If not, it is in line for them. */
    void require(Weight work) {
        Weight needed = Collections.max(List.of(work, ReceivedBody.weightOf(bodySize)));
        if (needed.compareTo(weight) <= 0) {
            return;
        }
        release();
        weight = needed;
        int slots = HeapBudget.slotsFor(bodySize);
        Object route = request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
        permit = slotsFor.apply(needed).request(new Kind(route, slots), slots);
        if (!permit.isGranted()) {
            mustWait = true;
            throw new NoSlotException();
        }
    }

    boolean mustWait() {
        return mustWait;
    }

    Bulkhead.Permit permit() {
        return requireNonNull(permit);
    }

    /** Ends any wait, and says whether the request may go on. */
    boolean stopWaiting() {
        mustWait = false;
        return permit == null || permit.isGranted();
    }

    void release() {
        if (permit != null) {
            permit.release();
        }
    }
}
