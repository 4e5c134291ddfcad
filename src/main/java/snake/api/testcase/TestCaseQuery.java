package snake.api.testcase;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import snake.testcase.RandomCases;
import snake.testcase.StandardSuite;
import snake.testcase.TestCase;
import snake.web.capacity.Weight;

/** The query parameters that choose test cases. */
record TestCaseQuery(
        @Min(0)
        @Max(1_000)
        @Schema(defaultValue = "0", description = "How many generated cases to add after the standard ones.")
        int random,

        @Schema(defaultValue = "0", description = "Fixes the generated cases.")
        long seed,

        @Schema(defaultValue = "true", description = "`false` leaves the standard suite out.")
        boolean standard) {

    private static final int MOST_MEDIUM_CASES = 50;

    /** No case is generated until the stream is read. */
    Stream<TestCase> cases() {
        Stream<Supplier<List<TestCase>>> parts =
                Stream.of(() -> standard ? StandardSuite.cases() : List.of(), () -> RandomCases.generate(random, seed));
        return parts.flatMap(part -> part.get().stream());
    }

    Weight weight() {
        if (random == 0) {
            return Weight.LIGHT;
        }
        return random <= MOST_MEDIUM_CASES ? Weight.MEDIUM : Weight.HEAVY;
    }
}
