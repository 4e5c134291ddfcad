package snake.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.judge.Run;
import snake.cli.judge.Symptom;
import snake.i18n.Messages;

/** The table for a spreadsheet. Passed and total are two columns, as Excel would take 3/58 for a date. */
public final class CsvReport {
    private static final List<String> COLUMNS =
            List.of("result", "passed", "cases", "codes", "finding", "input", "rightAnswer", "answer");
    /** Without it Excel reads the file in the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** The signs that start a formula, with their full-width forms, which East Asian Excel takes too. */
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[=+\\-@＝＋－＠]");

    private CsvReport() {}

    public static byte[] of(List<CheckResult> results, ReportContext context) {
        Messages messages = context.messages();
        Stream<List<String>> headings = Stream.of(Stream.concat(
                        Stream.of(context.nameColumn()), COLUMNS.stream().map(name -> messages.get("column." + name)))
                .toList());
        return Stream.concat(headings, results.stream().map(result -> row(result, context)))
                .map(row -> row.stream().map(CsvReport::cell).collect(joining(",", "", "\r\n")))
                .collect(joining("", BYTE_ORDER_MARK, ""))
                .getBytes(UTF_8);
    }

    private static List<String> row(CheckResult result, ReportContext context) {
        Summary summary = Summary.of(result, context);
        List<String> row =
                new ArrayList<>(List.of(result.name(), context.messages().get(result.statusKey())));
        row.addAll(Score.of(result, context)
                .map(score -> List.of(Integer.toString(score.passed()), Integer.toString(score.cases())))
                .orElse(List.of("", "")));
        Run run = result instanceof CheckResult.Judged judged ? judged.verdict().counterexample() : null;
        row.add(codes(summary, run));
        row.add(summary.text());
        if (run == null) {
            row.addAll(List.of("", "", ""));
        } else {
            row.add(run.testCase().input().strip().replace('\n', ' '));
            row.add(Long.toString(run.testCase().endTime()));
            row.add(Objects.toString(run.answer(), ""));
        }
        return row;
    }

    /** A condition has no code, so the way in which the counterexample fails stands in for it. */
    private static String codes(Summary summary, @Nullable Run counterexample) {
        String codes = summary.causes().stream()
                .map(Summary.Cause::code)
                .filter(code -> !code.isEmpty())
                .collect(joining(" "));
        return codes.isEmpty() && counterexample != null
                ? counterexample.symptoms().stream().map(Symptom::name).collect(joining(" "))
                : codes;
    }

    private static String cell(String value) {
        String text = Excerpt.visible(value);
        String guard = FORMULA.matcher(text).lookingAt() ? "'" : "";
        return '"' + guard + text.replace("\"", "\"\"") + '"';
    }
}
