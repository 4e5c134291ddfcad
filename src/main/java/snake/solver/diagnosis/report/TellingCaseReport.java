package snake.solver.diagnosis.report;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Locale;
import snake.core.i18n.Messages;
import snake.solver.testcase.TestCase;

@Schema(name = "TellingCase", description = """
        The failed standard case whose purpose says most about the bug. Present only where no mistake is named or \
        likely, and at most three of the cases that aim at one rule fail.""")
public record TellingCaseReport(
        @Schema(description = "The case's name, as in `GET /test-cases`.")
        String name,

        @Schema(description = "The game in the contest's exact text.")
        String input,

        @Schema(description = "What the case tests.") String purpose,

        @Schema(description = "Whole sentences, with the name and the purpose.")
        String text) {

    static TellingCaseReport of(TestCase testCase, Locale locale) {
        String purpose = Messages.of("solver/cases", locale).get(testCase.purpose());
        String text = Messages.of("solver/conditions", locale).get("tellingCase", testCase.name(), purpose);
        return new TellingCaseReport(testCase.name(), testCase.input(), purpose, text);
    }
}
