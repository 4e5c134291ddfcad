package snake.cli.check.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.solver.judge.Programs.RIGHT;
import static snake.solver.judge.Programs.UNMARKED_START;
import static snake.solver.judge.Programs.prints;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.judge.Programs;
import snake.solver.judge.report.VerdictReport;
import snake.solver.testcase.StandardSuite;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ManyProgramsReportTest {
    private static final int CASES = StandardSuite.cases().size();
    private static final CheckResult UNMARKED = Programs.check("김철수.py", input -> prints(UNMARKED_START.answer(input)));
    private static final int UNMARKED_PASSES = UNMARKED.report().diagnosis().passed();
    private static final List<CheckResult> CLASS = List.of(
            notCompiled("broken.c", "broken.c:1:9: error: expected ';'"),
            UNMARKED,
            Programs.check("right.py", input -> prints(RIGHT.answer(input))),
            new CheckResult("copy.py", UNMARKED.report(), UNMARKED.runs(), ""),
            CheckResult.withoutRuns("a.js", VerdictReport.notChecked("No node.", Locale.ENGLISH)));

    private boolean students;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(bytes, true, UTF_8);

    @Test
    void listsTheProgramsAndThenTheCommonestMistakeFirst() {
        new TableReport(context(Locale.ENGLISH), out).print(CLASS);

        assertThat(bytes.toString(UTF_8).lines())
                .containsSubsequence(
                        "broken.c   -       Does not compile (error: expected ';')",
                        "김철수.py  %d/%d   The start cell is not marked as body".formatted(UNMARKED_PASSES, CASES),
                        "right.py   %1$d/%1$d".formatted(CASES),
                        "a.js       -       Not checked (No node.)",
                        "Programs that passed: 1 of 5.",
                        "   2  The start cell is not marked as body [START_CELL_UNMARKED]",
                        "   1  Does not compile [COMPILE_ERROR]");
    }

    @Test
    void countsAConditionThatProgramsShare() {
        Solution noLeftFromWest = Source.SETS
                .with("if (turn != 0)", "if (turn == 1 || turn == -1 && right != -1)")
                .compile();
        CheckResult result = Programs.check("a.py", input -> prints(noLeftFromWest.answer(input)));

        new TableReport(context(Locale.ENGLISH), out).print(List.of(result, result));

        assertThat(bytes.toString(UTF_8)).containsPattern("(?m)^   2  Fails when [^:]*left[^:]*west[^:]*$");
        assertThat(new String(CsvReport.of(List.of(result), context(Locale.ENGLISH)), UTF_8))
                .contains("\"WRONG_ANSWER\",\"Fails when");
    }

    @Test
    void countsABugOnceHoweverManyWaysItFails() {
        CheckResult result = Programs.check("a.py", input -> {
            long answer = RIGHT.answer(input);
            return input.contains(" L") ? answer % 2 == 0 ? Programs.CRASH : prints(answer * 3) : prints(answer);
        });

        new TableReport(context(Locale.ENGLISH), out).print(List.of(result));

        assertThat(result.report().summary().causes()).hasSizeGreaterThan(1);
        assertThat(bytes.toString(UTF_8).lines())
                .filteredOn(line -> line.startsWith("   1  "))
                .hasSize(1);
    }

    @Test
    void keepsTheColumnsAlignedBesideALongPath() {
        String path = "a folder with a long name/".repeat(3) + "a.c";

        new TableReport(context(Locale.ENGLISH), out).print(List.of(notCompiled(path, ""), notCompiled("b.c", "")));

        assertThat(bytes.toString(UTF_8).lines().skip(1).limit(2).map(line -> line.indexOf("Does not")))
                .containsOnly(path.length() + "  Passed  ".length());
    }

    @Test
    void keepsTheColumnsAlignedBesideAChineseName() {
        new TableReport(context(Locale.ENGLISH), out)
                .print(List.of(notCompiled("张三.c", ""), notCompiled("park.c", "")));

        assertThat(bytes.toString(UTF_8)).contains("张三.c  -", "park.c  -");
    }

    @Test
    void givesNoCountsForWorkThatWasNotChecked() {
        students = true;

        assertThat(new String(CsvReport.of(CLASS, context(Locale.ENGLISH)), UTF_8))
                .startsWith("\uFEFF\"Student\",")
                .contains("\"broken.c\",\"failed\",\"0\",\"%d\",".formatted(CASES))
                .contains("\"a.js\",\"not checked\",\"\",\"\",\"NOT_CHECKED\",\"Not checked (No node.)\""
                        + ",\"\"".repeat(4));
    }

    @Test
    void showsWhatAPassDoesNotInTheTableAndTheSpreadsheet() {
        List<CheckResult> results = List.of(
                Programs.check("a.py", input -> prints(RIGHT.answer(input))).withNote("Reads a file."));

        new TableReport(context(Locale.ENGLISH), out).print(results);

        assertThat(bytes.toString(UTF_8)).containsPattern("a.py .* Reads a file.");
        assertThat(new String(CsvReport.of(results, context(Locale.ENGLISH)), UTF_8))
                .contains("\"Reads a file.\"");
    }

    @Test
    void givesEveryProgramTheMembersOfADiagnosis() {
        String json = new JsonMapper().writeValueAsString(JsonReport.ofAll(CLASS, context(Locale.ENGLISH)));

        JsonNode programs = new JsonMapper().readTree(json).get("programs");
        assertThat(programs.values())
                .hasSize(5)
                .allSatisfy(program -> assertThat(program.propertyNames())
                        .containsAll(programs.get(2).propertyNames()));
        assertThat(programs.findValuesAsString("allPassed"))
                .containsExactly("false", "false", "true", "false", "false");
        assertThat(programs.at("/0/symptoms/0/code").asString()).isEqualTo("COMPILE_ERROR");
        assertThat(programs.at("/1/file").asString()).isEqualTo("김철수.py");
        assertThat(programs.at("/1/explanations/0/mistakes/0/id").asString()).isEqualTo("START_CELL_UNMARKED");
    }

    @Test
    void writesCsvThatExcelReadsAsUtf8() {
        String csv = new String(CsvReport.of(CLASS, context(Locale.KOREAN)), UTF_8);

        assertThat(csv)
                .startsWith("\uFEFF\"파일\",\"결과\"")
                .contains(
                        "\r\n\"김철수.py\",\"실패\",\"%d\",\"%d\",\"START_CELL_UNMARKED\"".formatted(UNMARKED_PASSES, CASES))
                .endsWith("\r\n");
        assertThat(csv.lines()).hasSize(6).allMatch(row -> row.split("\",\"", -1).length == 14);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1.py", "+1.py", "-1.py", "@a.py", " =1.py", "\t=1.py", "＝1.py"})
    void keepsAFileNameFromBeingAFormula(String name) {
        assertThat(csvOf(name)).contains("\r\n\"'" + name + "\",");
    }

    @Test
    void keepsAFileNameInItsOwnCell() {
        assertThat(csvOf("a\",=1\n=2.py")).contains("\r\n\"a\"\",=1<U+000A>=2.py\",");
    }

    private String csvOf(String name) {
        return new String(CsvReport.of(List.of(notCompiled(name, "")), context(Locale.ENGLISH)), UTF_8);
    }

    private ReportContext context(Locale locale) {
        return new ReportContext(locale, "http://page/", CASES, students);
    }

    private static CheckResult notCompiled(String name, String errors) {
        return new CheckResult(name, VerdictReport.notCompiled(List.of(), Locale.ENGLISH), List.of(), errors);
    }
}
