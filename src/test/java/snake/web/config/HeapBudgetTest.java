package snake.web.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.unit.DataSize;

class HeapBudgetTest {
    private static final long MB = 1024 * 1024;

    @ParameterizedTest
    @CsvSource({"96, 16, 1, 3, 242, 577", "256, 48, 6, 12, 1050, 2500", "8192, 192, 24, 12, 4200, 10000"})
    void theBoundsFollowTheHeap(long heap, long bodies, long mediumBodies, int slots, int uploads, int connections) {
        assertThat(HeapBudget.of(settings(16, null, null), heap * MB))
                .isEqualTo(new HeapBudget(bodies * MB, mediumBodies * MB, slots, uploads, connections));
    }

    @Test
    void whatIsSetStands() {
        HeapBudget budget = HeapBudget.of(settings(16, DataSize.ofMegabytes(80), 20), 256 * MB);

        assertThat(budget.bodyBytes()).isEqualTo(80 * MB);
        assertThat(budget.heavySlots()).isEqualTo(20);
    }

    @Test
    void aHeapTooSmallForOneBodySaysWhatToSet() {
        assertThatThrownBy(() -> HeapBudget.of(settings(16, null, null), 64 * MB))
                .hasMessageContainingAll("88 MB", "-Xmx", "SNAKE_MAX_BODY_SIZE");
    }

    private static SnakeProperties settings(int maxBodySize, DataSize bodyMemory, Integer heavyRequests) {
        return new SnakeProperties(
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
