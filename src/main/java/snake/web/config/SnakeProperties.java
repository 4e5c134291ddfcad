package snake.web.config;

import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;
import snake.core.picture.PictureLimits;

/**
 * Holds the settings that an operator may change; docs/production.md explains each. The defaults are in
 * application.yaml, and {@code HeapBudget} derives those that are null here.
 */
@Validated
@ConfigurationProperties("snake")
public record SnakeProperties(
        // The conditions in SolverToolsConfiguration compare the text, so "yes" or "0" would match neither of them.
        @Pattern(regexp = "(?i)true|false", message = "must be true or false")
        String apiOnly,

        DataSize maxBodySize,
        @Min(1) @Max(1_000_000_000) long maxTraceCells,
        @Min(1) @Max(1_000_000) int maxBatchSize,
        @Min(1) @Max(PictureLimits.MAX_FRAMES) int maxGifFrames,
        @Nullable DataSize bodyMemory,
        @Min(1) @Max(1_000) @Nullable Integer heavyRequests,

        @DurationMin(seconds = 0) @DurationUnit(ChronoUnit.SECONDS)
        Duration maxWait,

        DataSize minRate,

        @DurationMin(seconds = 1) @DurationUnit(ChronoUnit.SECONDS)
        Duration grace,

        List<
                        @Pattern(
                                regexp = ORIGIN,
                                message = "must be * or an origin such as https://example.org, without a path")
                        String>
                allowedOrigins) {

    private static final String ORIGIN = "\\*|https?://[a-z0-9.:\\[\\]-]+";

    @AssertTrue(message = "snake.max-body-size must be between 1KB and 1GB")
    boolean isMaxBodySizeInRange() {
        return maxBodySize.toKilobytes() >= 1
                && maxBodySize.toBytes() <= DataSize.ofGigabytes(1).toBytes();
    }

    @AssertTrue(message = "snake.body-memory must cover one body of snake.max-body-size")
    boolean isBodyMemoryEnough() {
        return bodyMemory == null || bodyMemory.toBytes() >= maxBodySize.toBytes();
    }

    @AssertTrue(message = "snake.min-rate must be at least 1B")
    boolean isMinRatePositive() {
        return minRate.toBytes() > 0;
    }
}
