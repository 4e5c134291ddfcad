package snake.cli.check.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.support.Excerpt;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.judge.report.UsageReport;
import snake.solver.judge.report.VerdictSummary;

/** Writes the table for a spreadsheet. Passed and total are two columns, because Excel takes 3/58 for a date. */
public final class CsvReport {
    private static final List<String> COLUMNS =
            List.of("result", "passed", "cases", "codes", "finding", "input", "rightAnswer", "answer", "rightAnswers");

    private static final List<String> COLUMNS_OF_STUDENTS = List.of("name", "id", "file", "late");
    private static final List<String> COLUMNS_OF_USAGE =
            List.of("cpuSeconds", "slowestCase", "memoryMib", "largestCase");
    /** Without a byte-order mark, Excel reads the file in the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** Matches the signs that start a formula, and their full-width forms, which East Asian Excel accepts too. */
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[=+\\-@＝＋－＠]");

    private CsvReport() {}

    public static byte[] of(List<CheckResult> results, ReportContext context) {
        return Stream.concat(Stream.of(headings(context)), results.stream().map(result -> row(result, context)))
                .map(row -> row.stream().map(CsvReport::cell).collect(joining(",", "", "\r\n")))
                .collect(joining("", BYTE_ORDER_MARK, ""))
                .getBytes(UTF_8);
    }

    private static List<String> headings(ReportContext context) {
        Stream<String> columns = Stream.of(
                        COLUMNS, context.students() ? COLUMNS_OF_STUDENTS : List.<String>of(), COLUMNS_OF_USAGE)
                .flatMap(List::stream)
                .map(name -> context.messages().get("column." + name));
        return Stream.concat(Stream.of(context.nameColumn()), columns).toList();
    }

    private static List<String> row(CheckResult result, ReportContext context) {
        VerdictSummary summary = result.report().summary();
        List<String> row =
                new ArrayList<>(List.of(result.name(), context.messages().get(result.statusKey())));
        Optional<Score> score = Score.of(result, context);
        row.add(count(score, Score::passed));
        row.add(count(score, Score::cases));
        row.add(summary.codes());
        row.add(result.inOneLine());
        DiagnosisReport.Counterexample example = summary.example();
        if (example == null) {
            row.addAll(List.of("", "", ""));
        } else {
            row.add(example.input().strip().replace('\n', ' '));
            row.add(Long.toString(example.endTime()));
            row.add(Objects.toString(example.answer(), ""));
        }
        row.add(count(score, Score::rightAnswers));
        if (context.students()) {
            SubmissionOrigin origin = result.origin();
            row.addAll(List.of(origin.student().name(), origin.student().id(), origin.file()));
            row.add(origin.student().late() ? context.messages().get("status.late") : "");
        }
        UsageReport usage = result.report().usage();
        row.addAll(cellsOf(usage.cpuSeconds(), context.messages()));
        row.addAll(cellsOf(usage.memoryMib(), context.messages()));
        return row;
    }

    /** Returns the cells of a figure and its case. They are empty if the figure was not measured. */
    private static List<String> cellsOf(UsageReport.@Nullable Peak peak, Messages messages) {
        if (peak == null) {
            return List.of("", "");
        }
        return List.of(
                peak.exact() ? peak.used().toString() : messages.get("status.atLeast", peak.used()), peak.example());
    }

    private static String count(Optional<Score> score, Function<Score, Integer> part) {
        return score.map(part).map(String::valueOf).orElse("");
    }

    private static String cell(String value) {
        String text = Excerpt.visible(value);
        String guard = FORMULA.matcher(text).lookingAt() ? "'" : "";
        return '"' + guard + text.replace("\"", "\"\"") + '"';
    }
}
