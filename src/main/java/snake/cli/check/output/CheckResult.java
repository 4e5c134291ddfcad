package snake.cli.check.output;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snake.cli.check.runner.RunWithOutput;
import snake.cli.support.Excerpt;
import snake.core.i18n.Messages;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.report.VerdictSummary;

/**
 * The judge's report on one program, with what the program and its compiler printed.
 *
 * @param name the source file as the user named it, the command, or the student
 * @param compilerOutput empty unless it does not compile
 */
public record CheckResult(
        String name, VerdictReport report, List<RunWithOutput> runs, String compilerOutput, SubmissionOrigin origin) {
    /** A program that could not be checked may be the real one, so it ranks above one that got nothing right. */
    public static final Comparator<CheckResult> WORST_FIRST = Comparator.comparingInt(
                    (CheckResult result) -> result.report.diagnosis().passed())
            .thenComparingInt(result -> result.report.summary().rightAnswers())
            .thenComparing(CheckResult::wasNotChecked);

    public CheckResult(String name, VerdictReport report, List<RunWithOutput> runs, String compilerOutput) {
        this(name, report, runs, compilerOutput, SubmissionOrigin.NONE);
    }

    public static CheckResult withoutRuns(String name, VerdictReport report) {
        return new CheckResult(name, report, List.of(), "");
    }

    public CheckResult withNote(String note) {
        return new CheckResult(name, report.withNote(note), runs, compilerOutput, origin);
    }

    public CheckResult from(SubmissionOrigin other) {
        return new CheckResult(name, report, runs, compilerOutput, other);
    }

    public boolean isWrong() {
        return report.kind().isFailure();
    }

    public boolean wasNotChecked() {
        return report.kind() == VerdictKind.NOT_CHECKED;
    }

    /** Names one word in the {@code cli} bundle. */
    public String statusKey() {
        if (wasNotChecked()) {
            return "status.notChecked";
        }
        return isWrong() ? "status.failed" : "status.passed";
    }

    /** For a cell of a table: the causes, and then in brackets what is particular to this program. */
    String inOneLine() {
        VerdictSummary summary = report.summary();
        if (report.kind().isPass()) {
            return String.join(" ", report.notes());
        }
        String causes =
                summary.causes().stream().map(VerdictSummary.Cause::text).collect(joining("; "));
        String detail = Stream.of(Evidence.inOneLine(this), summary.remark())
                .filter(part -> !part.isEmpty())
                .collect(joining("; "));
        return detail.isEmpty() ? causes : causes + " (" + detail + ")";
    }

    /** Says which of several programs this is; empty if there is only one. */
    String choice(Messages messages) {
        return origin.programs() > 1
                ? messages.get("table.bestOf", Excerpt.visible(origin.file()), origin.programs())
                : "";
    }

    /** By the index that the report gives. */
    RunWithOutput run(int index) {
        return runs.stream()
                .filter(run -> run.graded().index() == index)
                .findFirst()
                .orElseThrow();
    }
}
