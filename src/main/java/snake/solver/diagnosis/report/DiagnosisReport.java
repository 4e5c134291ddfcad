package snake.solver.diagnosis.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snake.core.format.text.ContestText;
import snake.core.game.Heading;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.Explanation;
import snake.solver.diagnosis.FailureCondition;
import snake.solver.diagnosis.GradedAttempt;
import snake.solver.diagnosis.mistake.MistakenStep;

/** Holds a diagnosis in words, as the API and {@code check --json} give it. */
@Schema(name = "Diagnosis", description = "What the answers show.")
@JsonInclude(NON_NULL)
public record DiagnosisReport(
        @Schema(description = "Whether every answer was right.")
        boolean allPassed,

        @Schema(description = "How many answers were right.")
        int passed,

        @Schema(description = "How many answers were not right, including the crashes.")
        int failed,

        @Schema(description = "How many answers were null.") int crashed,
        @Schema(description = """
                True once the attempts cover the standard suite, and the games that `next` offers to refute the \
                explanations. Many mistakes fit a few answers by chance.""") boolean conclusive,

        @Nullable StillOpenReport stillOpen,
        @Nullable Counterexample counterexample,
        @Schema(description = """
                The known mistakes, or pairs where no single one fits, that give every number sent and account for a \
                failure. Empty if none does.""") List<ExplanationReport> explanations,

        @Nullable LikelyMistakeReport likelyMistake,

        @Schema(description = """
                When the solution fails, whatever its bug: the simplest condition first. Absent until the attempts \
                support one or are conclusive, and beside `likelyMistake`, which has its own.""") @Nullable List<ConditionReport> conditions,

        @Nullable TellingCaseReport tellingCase,

        @ArraySchema(maxItems = Diagnoser.MAX_NEXT, arraySchema = @Schema(description = """
                Inputs worth running next, the most useful first, each a game in the contest's exact text. Add their \
                answers to the attempts and ask again. Empty when there is nothing more to learn."""))
        List<String> next,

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
                diagnosis.conclusive() ? null : StillOpenReport.of(diagnosis, locale),
                diagnosis.counterexample() == null ? null : Counterexample.of(diagnosis.counterexample()),
                IntStream.range(0, diagnosis.explanations().size())
                        .mapToObj(index -> ExplanationReport.of(diagnosis, index, locale))
                        .toList(),
                diagnosis.likelyMistake() == null ? null : LikelyMistakeReport.of(diagnosis.likelyMistake(), locale),
                ConditionReport.listOf(
                        ConditionText.ofProgram(diagnosis.conditions(), ConditionText.NoAnswer.UNKNOWN, locale)),
                diagnosis.tellingCase() == null ? null : TellingCaseReport.of(diagnosis.tellingCase(), locale),
                diagnosis.next().stream().map(ContestText::of).toList(),
                diagnosis.searchCutShort() ? true : null);
    }

    @Schema(description = "The smallest failed attempt, a wrong number before a crash. Absent if all passed.")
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

    @Schema(name = "Condition", description = "A kind of game that the solution fails.")
    @JsonInclude(NON_NULL)
    public record ConditionReport(
            @Schema(
                    description = "A whole sentence, with the counts.",
                    example =
                            "Your program fails when a second turn is made: in 190 of 216 such games, and in none of 44 others.")
            String text,

            @Schema(description = "In how many different games of the attempts the condition holds.")
            int tried,

            @Schema(description = "How many of those games failed.")
            int failed,

            @Schema(minimum = "1", description = """
                    The second of the counterexample in which the condition first holds. Absent if it does not hold \
                    there, or is about the input alone.""") @Nullable
            Long firstSecond,

            @Schema(description = """
                    The smallest input that fails under this condition, to be shown below `text`. Present only if the \
                    counterexample is not such an input.""") @Nullable String input) {

        public static @Nullable List<ConditionReport> listOf(ConditionText text) {
            List<FailureCondition> conditions = text.conditions();
            if (conditions.isEmpty()) {
                return null;
            }
            return IntStream.range(0, conditions.size())
                    .mapToObj(index -> of(text.of(index), conditions.get(index)))
                    .toList();
        }

        private static ConditionReport of(String text, FailureCondition condition) {
            return new ConditionReport(
                    text,
                    condition.within().tried(),
                    condition.within().failed(),
                    condition.firstSecond(),
                    condition.includesCounterexample() ? null : ContestText.of(condition.smallestFailure()));
        }
    }

    @Schema(name = "Explanation", description = "One way to account for the answers.")
    @JsonInclude(NON_NULL)
    public record ExplanationReport(
            @Schema(description = "The sentence to show above the mistakes, which says how sure they are.")
            String heading,

            @ArraySchema(minItems = 1, maxItems = 2, arraySchema = @Schema(description = "A mistake, or two together."))
            List<MistakeReport> mistakes,

            @Schema(minimum = "0", description = """
                    The first second of the counterexample at which the mistaken game's snake, or its being alive, \
                    differs from the right one's. Absent if only the printed number differs.""") @Nullable
            Long firstWrongSecond,

            @Schema(description = """
                    The mistaken game from `firstWrongSecond` on, for at most 30 seconds. Only with that member, and \
                    only on the first five explanations.""") @Nullable List<StepReport> steps) {

        static ExplanationReport of(Diagnosis diagnosis, int index, Locale locale) {
            Explanation explanation = diagnosis.explanations().get(index);
            String certainty = index > 0 ? "alternative" : diagnosis.conclusive() ? "certain" : "possible";
            String count = explanation.mistakes().size() == 1 ? "one" : "two";
            return of(
                    Messages.of("solver/mistakes", locale).get("heading." + certainty + "." + count),
                    explanation,
                    locale);
        }

        static ExplanationReport of(String heading, Explanation explanation, Locale locale) {
            return new ExplanationReport(
                    heading,
                    explanation.mistakes().stream()
                            .map(id -> MistakeReport.of(id, locale))
                            .toList(),
                    explanation.firstWrongSecond(),
                    explanation.steps().isEmpty()
                            ? null
                            : explanation.steps().stream().map(StepReport::of).toList());
        }
    }

    @Schema(name = "MistakenStep", description = "The snake at the end of one second of a mistaken game.")
    public record StepReport(
            @Schema(description = "The second.") long time,

            @Schema(description = "The way the head moved, or tried to move, in this second.")
            Heading heading,

            @Schema(description = "True in the second in which the mistaken game ends. The snake stands as before.")
            boolean crashed,

            @Schema(description = "From head to tail. A cell may be just off the board.")
            List<CellReport> body) {

        static StepReport of(MistakenStep step) {
            return new StepReport(
                    step.time(),
                    step.heading(),
                    step.crashed(),
                    step.body().stream()
                            .map(cell -> new CellReport(cell.row(), cell.col()))
                            .toList());
        }
    }

    @Schema(name = "MistakenCell", description = "A cell on the board, or just off it.")
    public record CellReport(
            @Schema(description = "The row.") int row,
            @Schema(description = "The column.") int col) {}

    @Schema(name = "Mistake", description = "A rule that solutions are known to get wrong.")
    public record MistakeReport(
            @Schema(description = "A stable name. More may be added.", example = "START_CELL_UNMARKED")
            String id,

            @Schema(description = "What is wrong.") String title,
            @Schema(description = "How to fix it.") String advice) {

        static MistakeReport of(String id, Locale locale) {
            MistakeText text = MistakeText.of(id, locale);
            return new MistakeReport(id, text.title(), text.advice());
        }
    }
}
