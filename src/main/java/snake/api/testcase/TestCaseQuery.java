package snake.api.testcase;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;

/** The query parameters that choose test cases. */
record TestCaseQuery(
        @Min(0)
        @Max(1_000)
        @Schema(defaultValue = "0", description = "How many generated cases to add after the standard ones.")
        int random,

        @Schema(defaultValue = "0", description = "Fixes the generated cases.")
        long seed,

        @Schema(defaultValue = "true", description = "`false` leaves the standard suite out.")
        boolean standard) {}
