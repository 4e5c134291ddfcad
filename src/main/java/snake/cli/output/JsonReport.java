package snake.cli.output;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.api.diagnosis.DiagnosisResponse;
import snake.api.diagnosis.DiagnosisResponse.ConditionReport;
import snake.api.diagnosis.DiagnosisResponse.Counterexample;
import snake.api.diagnosis.DiagnosisResponse.ExplanationReport;
import snake.api.diagnosis.LikelyMistakeReport;
import snake.api.diagnosis.StillOpen;
import snake.api.diagnosis.TellingCaseReport;
import snake.cli.judge.Finding;
import snake.cli.judge.Run;
import snake.cli.judge.Verdict;
import snake.format.link.ReplayLink;

/**
 * What {@code --json} prints for a program: the members of the API's diagnosis, and what only running the program can
 * add. The counts are of the cases alone, where the diagnosis also counts the inputs that it asked for.
 */
@JsonInclude(NON_NULL)
public record JsonReport(
        boolean allPassed,
        int passed,
        int failed,
        int crashed,
        boolean conclusive,
        @Nullable StillOpen stillOpen,
        @Nullable Counterexample counterexample,
        List<ExplanationReport> explanations,
        @Nullable LikelyMistakeReport likelyMistake,
        @JsonInclude(NON_EMPTY) List<ConditionReport> conditions,
        @Nullable TellingCaseReport tellingCase,
        List<String> next,
        @Nullable Boolean searchCutShort,
        int skipped,
        List<SymptomReport> symptoms,
        @Nullable Printed printed,
        @Nullable String replayLink,
        @JsonInclude(NON_EMPTY) List<String> notes) {

    /** The reports of several programs. */
    public record Programs(List<Program> programs) {}

    @JsonInclude(NON_NULL)
    record Program(
            @Nullable String file,
            @Nullable String student,
            @JsonUnwrapped JsonReport report) {}

    record SymptomReport(String code, int cases, String example, boolean longGamesOnly, String detail, String output) {}

    record Printed(String output, String errors) {}

    public static Programs ofAll(List<CheckResult> results, ReportContext context) {
        return new Programs(results.stream()
                .map(result -> context.students()
                        ? new Program(null, result.name(), of(result, context))
                        : new Program(result.name(), null, of(result, context)))
                .toList());
    }

    public static JsonReport of(CheckResult result, ReportContext context) {
        if (result instanceof CheckResult.Judged judged) {
            return ofVerdict(judged.verdict(), judged.notes(), context);
        }
        if (result instanceof CheckResult.NotCompiled failure) {
            String detail = context.messages().get("report.notCompiled", failure.name());
            return neverRun("COMPILE_ERROR", detail, Excerpt.ofCompilerOutput(failure.compilerOutput()));
        }
        if (result instanceof CheckResult.EmptySource) {
            return neverRun("EMPTY_SOURCE", context.messages().get("report.emptySource", result.name()), "");
        }
        return neverRun("NOT_CHECKED", ((CheckResult.NotChecked) result).reason(), "");
    }

    private static JsonReport ofVerdict(Verdict verdict, List<String> notes, ReportContext context) {
        DiagnosisResponse diagnosis = DiagnosisResponse.of(verdict.diagnosis(), context.locale());
        DiagnosisText text = DiagnosisText.of(verdict, context);
        Run run = verdict.counterexample();
        return new JsonReport(
                verdict.failed() == 0,
                verdict.passed(),
                verdict.failed(),
                verdict.crashed(),
                diagnosis.conclusive(),
                text.stillOpen(),
                run == null
                        ? null
                        : new Counterexample(
                                run.testCase().input(), run.testCase().endTime(), run.answer()),
                text.explanations(),
                text.likelyMistake(),
                text.conditions(),
                text.tellingCase(),
                verdict.kind() == Verdict.Kind.WRONG_GAME ? diagnosis.next() : List.of(),
                diagnosis.searchCutShort(),
                verdict.skipped(),
                verdict.findings().stream()
                        .map(finding -> symptom(finding, verdict, context))
                        .toList(),
                run == null
                        ? null
                        : new Printed(run.execution().output(), run.execution().errors()),
                run == null
                        ? null
                        : ReplayLink.of(context.pageUrl(), run.testCase().game(), verdict.secondThatMatters(run)),
                notes);
    }

    private static SymptomReport symptom(Finding finding, Verdict verdict, ReportContext context) {
        FindingText text = FindingText.of(finding, verdict, context);
        return new SymptomReport(
                finding.symptom().name(),
                finding.cases(),
                finding.example().testCase().name(),
                finding.longGamesOnly(),
                String.join(" ", text.sentences()),
                text.output());
    }

    private static JsonReport neverRun(String code, String detail, String output) {
        List<SymptomReport> symptoms = List.of(new SymptomReport(code, 0, "", false, detail, output));
        return new JsonReport(
                false, 0, 0, 0, false, null, null, List.of(), null, List.of(), null, List.of(), null, 0, symptoms, null,
                null, List.of());
    }
}
