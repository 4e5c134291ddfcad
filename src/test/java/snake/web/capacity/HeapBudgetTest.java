package snake.web.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.unit.DataSize;
import snake.web.config.SnakeProperties;

class HeapBudgetTest {
    private static final long MB = 1024 * 1024;

    @ParameterizedTest
    @CsvSource({"96, 16, 1, 3, 138, 577", "256, 48, 6, 12, 600, 2500", "8192, 192, 24, 12, 600, 10000"})
    void theBoundsFollowTheHeap(
            long heap, long bodies, long mediumBodies, int slots, int threadPermits, int connections) {
        assertThat(HeapBudget.of(settings(16, null, null), heap * MB, 700))
                .isEqualTo(new HeapBudget(bodies * MB, mediumBodies * MB, slots, threadPermits, connections));
    }

    @Test
    void whatIsSetStands() {
        HeapBudget budget = HeapBudget.of(settings(16, DataSize.ofMegabytes(80), 20), 256 * MB, 700);

        assertThat(budget.bodyBytes()).isEqualTo(80 * MB);
        assertThat(budget.heavySlots()).isEqualTo(20);
    }

    @Test
    void aHeapTooSmallForOneBodySaysWhatToSet() {
        assertThatThrownBy(() -> HeapBudget.of(settings(16, null, null), 64 * MB, 700))
                .hasMessageContainingAll("88 MB", "-Xmx", "SNAKE_MAX_BODY_SIZE");
    }

    private static SnakeProperties settings(int maxBodySize, DataSize bodyMemory, Integer heavyRequests) {
        return new SnakeProperties(
                "false",
                DataSize.ofMegabytes(maxBodySize),
                1,
                1,
                1,
                bodyMemory,
                heavyRequests,
                Duration.ZERO,
                DataSize.ofBytes(1),
                Duration.ZERO,
                List.of());
    }
}
