package snake.web.capacity;

import org.jspecify.annotations.Nullable;

/**
 * One request's slots among the heavy requests. A large body or a long reply takes them by itself. A controller that is
 * about to do costly work on a small request gets this as a request attribute, and calls {@link #acquire()}.
 */
public final class Admission {

    static final String ATTRIBUTE = "admission";

    private final Bulkhead bulkhead;
    private final WorkKind kind;
    private Bulkhead.@Nullable Permit permit;

    Admission(Bulkhead bulkhead, WorkKind kind) {
        this.bulkhead = bulkhead;
        this.kind = kind;
    }

    /** Waits for a slot unless the request has one, and refuses the request as busy if none comes free. */
    public void acquire() {
        acquire(1);
    }

    void acquire(int slots) {
        if (permit == null) {
            permit = bulkhead.acquire(kind, slots);
        }
    }

    void release() {
        if (permit != null) {
            permit.release();
        }
    }
}
