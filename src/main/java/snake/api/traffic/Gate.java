package snake.api.traffic;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import snake.api.problem.HttpFaultCode;
import snake.api.problem.ProblemType;
import snake.api.problem.Refusal;
import snake.game.Fault;

/** A fixed amount of something that requests share. A few may wait briefly for it, which smooths a burst. */
final class Gate {
    /** Each waiter holds a server thread, and most of those must stay free for light requests. */
    private static final int MOST_WAITING = 32;

    private static final long WAIT_MILLIS = 1_000;

    private final int size;
    private final Semaphore free;
    private final Semaphore waitingRoom = new Semaphore(MOST_WAITING);

    Gate(int size) {
        this.size = size;
        this.free = new Semaphore(size);
    }

    /** Takes so many units, or refuses the request as busy. */
    void enter(int units) {
        if (!free.tryAcquire(units) && !await(units)) {
            throw new Refusal(ProblemType.BUSY, Fault.of(HttpFaultCode.BUSY, "server.busy"));
        }
    }

    void leave(int units) {
        free.release(units);
    }

    double shareInUse() {
        return 1 - (double) free.availablePermits() / size;
    }

    private boolean await(int units) {
        if (!waitingRoom.tryAcquire()) {
            return false;
        }
        try {
            return free.tryAcquire(units, WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            waitingRoom.release();
        }
    }
}
