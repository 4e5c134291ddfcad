package snake.api.solver.testcase;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Locale;
import java.util.stream.Stream;
import snake.core.i18n.Messages;
import snake.solver.testcase.TestCase;
import snake.web.capacity.Weight;
import snake.web.capacity.Weighted;

/** Holds test cases, with their purposes in the caller's language. */
@Schema(name = "TestCases", description = "A test suite.")
record TestCasesResponse(
        @Schema(description = "The standard cases, then the generated ones.")
        Stream<Case> cases,

        @JsonIgnore Weight weight)
        implements Weighted {

    static TestCasesResponse of(Stream<TestCase> cases, Weight weight, Locale locale) {
        Messages purposes = Messages.of("solver/cases", locale);
        return new TestCasesResponse(
                cases.map(each -> new Case(each.name(), purposes.get(each.purpose()), each.input(), each.endTime())),
                weight);
    }

    @Schema(name = "TestCase", description = "An input with its answer.")
    record Case(
            @Schema(description = "A short name that is safe in a file name.")
            String name,

            @Schema(description = "What the case tests.") String purpose,

            @Schema(description = "The game in the contest's exact text.")
            String input,

            @Schema(description = "The right answer.") long endTime) {}
}
