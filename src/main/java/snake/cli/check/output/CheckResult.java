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
 * Holds the judge's report on one program, together with what the program and its compiler printed.
 *
 * @param name the source file as the user named it, the command, or the student
 * @param compilerOutput the compiler's errors; empty if the program compiles
 */
public record CheckResult(
        String name, VerdictReport report, List<RunWithOutput> runs, String compilerOutput, SubmissionOrigin origin) {
    /**
     * Sorts the worst result first. An unchecked program may be the real one, so it beats one that got nothing right.
     */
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

    /** Returns the key of the word for this result in the {@code cli} bundle. */
    public String statusKey() {
        if (wasNotChecked()) {
            return "status.notChecked";
        }
        return isWrong() ? "status.failed" : "status.passed";
    }

    /** Returns the text of a table's cell: the causes, and then in brackets the details of this program. */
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

    /** Says which of a submission's programs was chosen, or returns an empty string if there is only one. */
    String choice(Messages messages) {
        return origin.programs() > 1
                ? messages.get("table.bestOf", Excerpt.visible(origin.file()), origin.programs())
                : "";
    }

    /** Returns the run with this index, as the report gives it. */
    RunWithOutput run(int index) {
        return runs.stream()
                .filter(run -> run.graded().index() == index)
                .findFirst()
                .orElseThrow();
    }
}
