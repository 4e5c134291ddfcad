package snake.api.solver.testcase;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;
import snake.web.capacity.Weight;

/** Binds the query parameters that choose test cases. */
record TestCaseQuery(
        @Min(0)
        @Max(1_000)
        @Schema(defaultValue = "0", description = "How many generated cases to add after the standard ones.")
        Integer random,

        @Schema(defaultValue = "0", description = "Chooses the generated cases. The same seed gives the same cases.")
        Long seed,

        @Schema(defaultValue = "true", description = "`false` leaves the standard suite out.")
        Boolean standard) {

    private static final int MAX_MEDIUM_CASES = 50;

    /** A parameter that is absent gets its default. */
    TestCaseQuery(@Nullable Integer random, @Nullable Long seed, @Nullable Boolean standard) {
        this.random = requireNonNullElse(random, 0);
        this.seed = requireNonNullElse(seed, 0L);
        this.standard = requireNonNullElse(standard, true);
    }

    /** Returns the cases. None is generated until the stream is read. */
    Stream<TestCase> cases() {
        Stream<Supplier<List<TestCase>>> parts =
                Stream.of(() -> standard ? StandardSuite.cases() : List.of(), () -> RandomCases.generate(random, seed));
        return parts.flatMap(part -> part.get().stream());
    }

    Weight weight() {
        return Weight.of(random, 0, MAX_MEDIUM_CASES);
    }
}
