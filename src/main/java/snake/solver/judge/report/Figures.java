package snake.solver.judge.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import snake.solver.judge.run.RunUsage;

/** Turns time and memory into the figures of a report. A use is rounded up, so that an excess never shows as zero. */
final class Figures {

    private Figures() {}

    static BigDecimal cpuSeconds(RunUsage usage) {
        return BigDecimal.valueOf(usage.cpuTime().toNanos(), 9).setScale(2, RoundingMode.UP);
    }

    static BigDecimal memoryMib(RunUsage usage) {
        return BigDecimal.valueOf(usage.memoryKib()).divide(BigDecimal.valueOf(1024), 1, RoundingMode.UP);
    }

    /** Returns a limit as a user would write it: 0.5, 1 or 10. */
    static BigDecimal seconds(Duration limit) {
        BigDecimal seconds = BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros();
        return seconds.setScale(Math.max(0, seconds.scale()), RoundingMode.UNNECESSARY);
    }
}
