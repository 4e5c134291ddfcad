package snake.cli.check.output;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.runner.RunWithOutput;
import snake.cli.support.Excerpt;
import snake.core.format.link.ReplayLink;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.judge.report.UsageReport;
import snake.solver.judge.report.VerdictReport;

/** The {@code --json} option prints this for a program: the API's diagnosis, plus what only running it can show. */
@JsonInclude(NON_NULL)
public record JsonReport(
        @Nullable String file,
        @Nullable String student,
        @JsonUnwrapped DiagnosisReport diagnosis,
        int skipped,
        List<SymptomReport> symptoms,
        UsageReport usage,
        @Nullable Printed printed,
        @Nullable String replayLink,
        @JsonInclude(NON_EMPTY) List<String> notes) {

    public record Programs(List<JsonReport> programs) {}

    record SymptomReport(String code, int cases, String example, boolean longGamesOnly, String detail, String output) {}

    record Printed(String output, String errors) {}

    public static Programs ofAll(List<CheckResult> results, ReportContext context) {
        return new Programs(results.stream()
                .map(result -> context.students()
                        ? of(
                                result.origin().file().isEmpty()
                                        ? null
                                        : result.origin().file(),
                                result.name(),
                                result,
                                context)
                        : of(result.name(), null, result, context))
                .toList());
    }

    public static JsonReport of(CheckResult result, ReportContext context) {
        return of(null, null, result, context);
    }

    private static JsonReport of(
            @Nullable String file, @Nullable String student, CheckResult result, ReportContext context) {
        VerdictReport report = result.report();
        Printed printed = null;
        String replayLink = null;
        if (report.example() != null && result.isWrong()) {
            RunWithOutput run = result.run(report.example().run());
            printed = new Printed(run.execution().output(), run.execution().errors());
            replayLink = ReplayLink.of(
                    context.pageUrl(),
                    run.graded().testCase().game(),
                    report.example().second());
        }
        return new JsonReport(
                file,
                student,
                report.diagnosis(),
                report.skipped(),
                symptoms(result),
                report.usage(),
                printed,
                replayLink,
                report.notes());
    }

    /** Returns the symptoms. If the program never ran, the reason for that is given as its one symptom. */
    private static List<SymptomReport> symptoms(CheckResult result) {
        VerdictReport report = result.report();
        if (result.runs().isEmpty()) {
            String detail = Stream.concat(report.headline().stream(), report.advice().stream())
                    .collect(joining(" "));
            String output = Excerpt.ofCompilerOutput(result.compilerOutput());
            return List.of(new SymptomReport(report.kind().name(), 0, "", false, detail, output));
        }
        return report.symptoms().stream()
                .map(symptom -> new SymptomReport(
                        symptom.code().name(),
                        symptom.cases(),
                        symptom.example(),
                        symptom.longGamesOnly(),
                        String.join(" ", symptom.sentences()),
                        Evidence.of(symptom, result)))
                .toList();
    }
}
