package snake.cli.check.output;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import snake.cli.support.Excerpt;
import snake.core.i18n.Messages;
import snake.solver.judge.report.VerdictSummary.Cause;

/** Prints many programs for a teacher: a row for each, and then the mistakes by how many programs share them. */
public final class TableReport {
    private static final String BETWEEN_COLUMNS = "  ";

    private final ReportContext context;
    private final Messages messages;
    private final PrintStream out;

    public TableReport(ReportContext context, PrintStream out) {
        this.context = context;
        this.messages = context.messages();
        this.out = out;
    }

    public void print(List<CheckResult> results) {
        List<String> files = new ArrayList<>(List.of(context.nameColumn()));
        List<String> scores = new ArrayList<>(List.of(messages.get("column.passed")));
        List<String> findings = new ArrayList<>(List.of(messages.get("column.finding")));
        Map<Cause, Integer> shared = new LinkedHashMap<>();
        for (CheckResult result : results) {
            files.add(Excerpt.visible(result.name()));
            scores.add(Score.of(result, context)
                    .map(score -> score.passed() + "/" + score.cases())
                    .orElse("-"));
            findings.add((result.choice(messages) + " " + result.inOneLine()).strip());
            if (result.isWrong()) {
                result.report().summary().bugs().forEach(bug -> shared.merge(bug, 1, Integer::sum));
            }
        }
        TerminalLayout.columns(List.of(files, scores, findings), BETWEEN_COLUMNS)
                .forEach(out::println);
        out.println();
        printTotals(results);
        if (!shared.isEmpty()) {
            printShared(shared);
        }
    }

    private void printTotals(List<CheckResult> results) {
        long wrong = results.stream().filter(CheckResult::isWrong).count();
        long unchecked = results.stream().filter(CheckResult::wasNotChecked).count();
        out.println(messages.get("table.totals", results.size() - wrong - unchecked, results.size()));
        if (unchecked > 0) {
            out.println(messages.get("table.notChecked", unchecked));
        }
        if (results.stream().anyMatch(result -> result.report().usage().sampled())) {
            out.println(messages.get("table.sampled"));
        }
    }

    private void printShared(Map<Cause, Integer> shared) {
        out.println();
        out.println(messages.get("table.shared"));
        shared.entrySet().stream()
                .sorted(Map.Entry.<Cause, Integer>comparingByValue().reversed())
                .forEach(entry -> {
                    Cause cause = entry.getKey();
                    String code = cause.code().isEmpty() ? "" : " [" + cause.code() + "]";
                    out.println("%4d  %s%s".formatted(entry.getValue(), cause.text(), code));
                });
        out.println();
        out.println(messages.get(context.students() ? "table.moreOfStudents" : "table.more"));
    }
}
