package snake.api.testcase;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import snake.i18n.Messages;
import snake.testcase.TestCase;

/** Test cases with their purposes in words. */
@Schema(name = "TestCases", description = "A test suite.")
public record TestCasesResponse(
        @Schema(description = "The standard cases, then the generated ones.")
        List<Case> cases) {

    public static TestCasesResponse of(List<TestCase> cases, Locale locale) {
        Messages purposes = Messages.of("cases", locale);
        return new TestCasesResponse(cases.stream()
                .map(each -> new Case(each.name(), purposes.get(each.purpose()), each.input(), each.endTime()))
                .toList());
    }

    @Schema(name = "TestCase", description = "An input with its answer.")
    public record Case(
            @Schema(description = "A short name that is safe in a file name.")
            String name,

            @Schema(description = "What the case tests.") String purpose,

            @Schema(description = "The game in the contest's exact text.")
            String input,

            @Schema(description = "The right answer.") long endTime) {}
}
