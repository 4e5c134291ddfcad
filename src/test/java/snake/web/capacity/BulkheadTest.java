package snake.web.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulkheadTest {
    private final List<String> served = new ArrayList<>();

    @Test
    void oneKindLeavesAThirdToTheOthers() {
        Bulkhead bulkhead = new Bulkhead(12);
        IntStream.range(0, 8).forEach(unused -> bulkhead.request("picture", 1));

        assertThat(bulkhead.request("picture", 1).isGranted()).isFalse();
        assertThat(bulkhead.request("batch", 4).isGranted()).isTrue();
        assertThat(bulkhead.fractionInUse()).isEqualTo(1);
    }

    @Test
    void aKindGetsAllOfALargerQuota() {
        Bulkhead bulkhead = new Bulkhead(12, 10);
        bulkhead.request("picture", 9);

        assertThat(bulkhead.request("picture", 1).isGranted()).isTrue();
        assertThat(bulkhead.request("picture", 1).isGranted()).isFalse();
    }

    @Test
    void aRequestLargerThanTheWholeIsServedAlone() {
        Bulkhead bulkhead = new Bulkhead(2);
        Bulkhead.Permit permit = bulkhead.request("batch", 4);
        assertThat(bulkhead.fractionInUse()).isEqualTo(1);

        permit.release();
        permit.release();
        assertThat(bulkhead.fractionInUse()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"same kind", "another kind"})
    void aLargeWaiterIsNotOvertakenBySmallOnes(String kindOfSmall) {
        Bulkhead bulkhead = new Bulkhead(6);
        Bulkhead.Permit held = bulkhead.request("held", 1);
        queue(bulkhead, "same kind", 6, "large");
        queue(bulkhead, kindOfSmall, 1, "small");
        assertThat(served).isEmpty();

        held.release();

        assertThat(served).containsExactly("large", "small");
    }

    @Test
    void aWaiterThatGivesUpMakesWayAndIsNeverServed() {
        Bulkhead bulkhead = new Bulkhead(6);
        Bulkhead.Permit held = bulkhead.request("trace", 1);
        Bulkhead.Permit large = queue(bulkhead, "trace", 6, "large");
        queue(bulkhead, "trace", 1, "small");

        large.release();
        held.release();

        assertThat(served).containsExactly("small");
        assertThat(bulkhead.fractionInUse()).isZero();
    }

    @Test
    void anotherKindJoinsALongQueueAndGoesFirst() {
        Bulkhead bulkhead = new Bulkhead(3);
        Bulkhead.Permit pictures = bulkhead.request("picture", 2);
        Bulkhead.Permit batch = bulkhead.request("batch", 1);
        IntStream.range(0, 100).forEach(unused -> queue(bulkhead, "picture", 1, "picture"));
        queue(bulkhead, "trace", 1, "trace");

        batch.release();
        pictures.release();

        assertThat(served).hasSize(101).startsWith("trace");
    }

    private Bulkhead.Permit queue(Bulkhead bulkhead, String kind, int units, String name) {
        Bulkhead.Permit permit = bulkhead.request(kind, units);
        permit.whenGranted(() -> {
            served.add(name);
            permit.release();
        });
        return permit;
    }
}
