package snake.web.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static snake.web.capacity.WorkKind.BATCH;
import static snake.web.capacity.WorkKind.PICTURE;
import static snake.web.capacity.WorkKind.SIMULATION;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snake.web.problem.ProblemException;

class BulkheadTest {
    private final List<String> served = new CopyOnWriteArrayList<>();

    @Test
    void oneKindLeavesAThirdToTheOthers() {
        Bulkhead bulkhead = new Bulkhead(12, Duration.ZERO);
        IntStream.range(0, 8).forEach(unused -> bulkhead.acquire(PICTURE, 1));

        assertThatThrownBy(() -> bulkhead.acquire(PICTURE, 1)).isInstanceOf(ProblemException.class);
        bulkhead.acquire(BATCH, 4);
        assertThat(bulkhead.fractionInUse()).isEqualTo(1);
    }

    @Test
    void aKindGetsAllOfALargerQuota() {
        Bulkhead bulkhead = new Bulkhead(12, 10, Duration.ZERO);
        bulkhead.acquire(PICTURE, 9);
        bulkhead.acquire(PICTURE, 1);

        assertThatThrownBy(() -> bulkhead.acquire(PICTURE, 1)).isInstanceOf(ProblemException.class);
    }

    @Test
    void aRequestLargerThanTheWholeIsServedAlone() {
        Bulkhead bulkhead = new Bulkhead(2, Duration.ZERO);
        Bulkhead.Permit permit = bulkhead.acquire(BATCH, 4);
        assertThat(bulkhead.fractionInUse()).isEqualTo(1);

        permit.release();
        permit.release();
        assertThat(bulkhead.fractionInUse()).isZero();
    }

    @Test
    void aLargeWaiterIsNotOvertakenBySmallOnes() {
        Bulkhead bulkhead = new Bulkhead(6, Duration.ofMinutes(1));
        Bulkhead.Permit held = bulkhead.acquire(SIMULATION, 1);
        queue(bulkhead, SIMULATION, 6, "large");
        queue(bulkhead, SIMULATION, 1, "small");

        held.release();

        await().until(() -> served.size() == 2);
        assertThat(served).containsExactly("large", "small");
    }

    @Test
    void theFirstWaiterOutlastsThoseBehindIt() {
        Bulkhead bulkhead = new Bulkhead(6, Duration.ofSeconds(6));
        Bulkhead.Permit held = bulkhead.acquire(SIMULATION, 1);
        queue(bulkhead, SIMULATION, 6, "large");
        assertThatThrownBy(() -> bulkhead.acquire(SIMULATION, 1)).isInstanceOf(ProblemException.class);

        held.release();

        await().until(() -> served.contains("large"));
    }

    @Test
    void anotherKindJoinsAFullQueueAndGoesFirst() {
        Bulkhead bulkhead = new Bulkhead(3, Duration.ofMinutes(1));
        Bulkhead.Permit pictures = bulkhead.acquire(PICTURE, 2);
        Bulkhead.Permit batch = bulkhead.acquire(BATCH, 1);
        IntStream.range(0, 48).forEach(unused -> queue(bulkhead, PICTURE, 1, "picture"));
        assertThatThrownBy(() -> bulkhead.acquire(PICTURE, 1)).isInstanceOf(ProblemException.class);
        queue(bulkhead, SIMULATION, 1, "trace");

        batch.release();
        await().until(() -> !served.isEmpty());
        pictures.release();

        await().until(() -> served.size() == 49);
        assertThat(served).startsWith("trace");
    }

    private void queue(Bulkhead bulkhead, WorkKind kind, int units, String name) {
        Thread waiter = new Thread(() -> {
            Bulkhead.Permit permit = bulkhead.acquire(kind, units);
            served.add(name);
            permit.release();
        });
        waiter.start();
        await().pollInterval(Duration.ofMillis(2)).until(() -> waiter.getState() == Thread.State.TIMED_WAITING);
    }
}
