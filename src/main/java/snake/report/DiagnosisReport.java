package snake.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.check.Diagnosis;
import snake.check.Explanation;
import snake.check.GradedAttempt;

/** A diagnosis in words, as the API and {@code check --json} give it. */
@Schema(name = "Diagnosis", description = "What the answers show.")
@JsonInclude(NON_NULL)
public record DiagnosisReport(
        @Schema(description = "Whether every answer was right.")
        boolean allPassed,

        @Schema(description = "How many answers were right.")
        int passed,

        @Schema(description = "How many were not, the crashes included.")
        int failed,

        @Schema(description = "How many answers were null.") int crashed,
        @Schema(description = """
                True only if the attempts cover the standard suite, and not if crashes that nothing explains are the only \
                failures. Many mistakes fit a few answers by chance.""") boolean conclusive,
        @Nullable Counterexample counterexample,
        @Schema(description = """
                The known mistakes, or pairs where no single one fits, that give every number sent and account for a \
                failure. Empty if none does.""") List<ExplanationReport> explanations,

        @Schema(
                description =
                        "Present, and true, only if the fixed allowance of work ran out, so that more explanations may fit.")
        @Nullable
        Boolean searchCutShort) {

    public static DiagnosisReport of(Diagnosis diagnosis, Locale locale) {
        return new DiagnosisReport(
                diagnosis.allPassed(),
                diagnosis.passed(),
                diagnosis.failed(),
                diagnosis.crashed(),
                diagnosis.conclusive(),
                diagnosis.counterexample() == null ? null : Counterexample.of(diagnosis.counterexample()),
                diagnosis.explanations().stream()
                        .map(explanation -> ExplanationReport.of(explanation, diagnosis.conclusive(), locale))
                        .toList(),
                diagnosis.searchCutShort() ? true : null);
    }

    @Schema(
            description =
                    "The failed attempt with the shortest text, a wrong number before a crash. Absent if all passed.")
    public record Counterexample(
            @Schema(description = "The input as it was sent.")
            String input,

            @Schema(description = "The right answer.") long endTime,

            @Schema(description = "The solution's answer; null for a crash.", requiredMode = REQUIRED, nullable = true)
            @Nullable
            Long answer) {

        static Counterexample of(GradedAttempt attempt) {
            return new Counterexample(attempt.input(), attempt.endTime(), attempt.answer());
        }
    }

    @Schema(name = "Explanation", description = "One way to account for the answers.")
    @JsonInclude(NON_NULL)
    public record ExplanationReport(
            @ArraySchema(minItems = 1, maxItems = 2, arraySchema = @Schema(description = "A mistake, or two together."))
            List<MistakeReport> mistakes,

            @Schema(minimum = "0", description = """
                    The first second of the counterexample at which the mistaken game's head, length or being alive \
                    differs from the right one's. Absent if only the printed number differs.""") @Nullable
            Long firstWrongSecond) {

        static ExplanationReport of(Explanation explanation, boolean conclusive, Locale locale) {
            return new ExplanationReport(
                    explanation.mistakes().stream()
                            .map(id -> MistakeReport.of(id, conclusive, locale))
                            .toList(),
                    explanation.firstWrongSecond());
        }
    }

    @Schema(name = "Mistake", description = "A rule that solutions are known to get wrong.")
    public record MistakeReport(
            @Schema(description = "A stable name. More may be added.", example = "START_CELL_UNMARKED")
            String id,

            @Schema(description = "What is wrong.") String title,
            @Schema(description = "How to fix it.") String advice) {

        static MistakeReport of(String id, boolean conclusive, Locale locale) {
            MistakeText text = MistakeText.of(id, conclusive, locale);
            return new MistakeReport(id, text.title(), text.advice());
        }
    }
}
