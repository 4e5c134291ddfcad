package snake.solver.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.solver.judge.Programs.RIGHT;
import static snake.solver.judge.Programs.UNMARKED_START;
import static snake.solver.judge.Programs.prints;
import static snake.solver.judge.Programs.usage;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.cli.check.output.CheckResult;
import snake.cli.check.output.CsvReport;
import snake.cli.check.output.JsonReport;
import snake.cli.check.output.ReportContext;
import snake.cli.check.output.TextReport;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.CompletedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.ResourceLimits;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.RunUsage;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Judges programs whose time and memory are made up, under the limits of C: 1 second and 128 MiB. */
class ContestLimitsTest {

    private static final int CASES = StandardSuite.cases().size();
    private static final String LONGEST = StandardSuite.named("longest-game").input();
    private static final ReportContext CONTEXT = new ReportContext(Locale.ENGLISH, "http://page/", CASES, false);

    @ParameterizedTest
    @CsvSource({
        "1000, 131072, PASSED,     ''",
        "1010, 131072, OVER_LIMIT, TIME_LIMIT",
        "1000, 131073, OVER_LIMIT, MEMORY_LIMIT",
        "1010, 131073, OVER_LIMIT, MEMORY_LIMIT TIME_LIMIT"
    })
    void aProgramMayUseAllOfALimitAndNoMore(long millis, long kib, VerdictKind kind, String codes) {
        VerdictReport report = rightProgram(input -> input.equals(LONGEST) ? usage(millis, kib) : usage(10, 2048))
                .report();

        assertThat(report.kind()).isEqualTo(kind);
        assertThat(report.summary().codes()).isEqualTo(codes);
        assertThat(report.diagnosis().passed()).isEqualTo(codes.isEmpty() ? CASES : CASES - 1);
        assertThat(report.summary().rightAnswers()).isEqualTo(CASES);
    }

    @Test
    void aPassGivesTheSlowestCaseAndTheLargestMemoryInEveryForm() {
        String largest = StandardSuite.named("full-board").input();
        CheckResult result =
                rightProgram(input -> usage(input.equals(LONGEST) ? 250 : 10, input.equals(largest) ? 5000 : 2048));
        JsonNode json = JsonMapper.shared().valueToTree(JsonReport.of(result, CONTEXT));

        assertThat(text(result))
                .isEqualTo(
                        "PASSED: all %d cases. Slowest case: 0.25 s of CPU time (longest-game). The limit is 1 s."
                                + " Largest memory: 4.9 MiB (full-board). The limit is 128 MiB.",
                        CASES);
        assertThat(json.at("/usage/cpuSeconds"))
                .hasToString("{\"example\":\"longest-game\",\"used\":0.25,\"limit\":1,\"exact\":true}");
        assertThat(json.at("/usage/memoryMib/used").asDouble()).isEqualTo(4.9);
        assertThat(csv(result)).endsWith(",\"0.25\",\"longest-game\",\"4.9\",\"full-board\"\r\n");
    }

    @Test
    void anExcessIsToldWithItsSizeAndItsInput() {
        CheckResult result = rightProgram(input -> usage(input.equals(LONGEST) ? 3020 : 10, 2048));

        assertThat(text(result))
                .contains("although the answers are right.")
                .contains(
                        "on 1 case (longest-game). There it took 3.02 s of CPU time, which is 2.02 s over the limit of 1 s.")
                .contains(LONGEST.strip().replace('\n', ' '))
                .doesNotContain("endless", "Your answer", "The right game");
        assertThat(csv(result))
                .contains("Takes too much time (3.02 s on longest-game, with a limit of 1 s; the answers are right)");
    }

    @Test
    void aProgramOverALimitStillHasItsMistakeNamed() {
        CheckResult result =
                Programs.check("", input -> prints(UNMARKED_START.answer(input)).withUsage(usage(10, 300 * 1024)));

        assertThat(result.report().summary().codes()).isEqualTo("START_CELL_UNMARKED MEMORY_LIMIT");
        assertThat(result.report().summary().bugs()).hasSize(2);
        assertThat(text(result)).contains("300.0 MiB, which is 172.0 MiB over the limit of 128 MiB");
    }

    @Test
    void extraOutputIsNotCalledTheOnlyFaultOfAProgramOverALimit() {
        CheckResult result =
                Programs.check("", input -> prints("N? " + RIGHT.answer(input)).withUsage(usage(10, 300 * 1024)));

        assertThat(result.report().summary().codes()).isEqualTo("MEMORY_LIMIT EXTRA_OUTPUT");
        assertThat(result.report().summary().bugs()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"0, at least 0.00 s, sleeping or waiting", "5000, at least 5.00 s, The limit is 1 s of CPU time"})
    void aCaseThatWasStoppedIsTheSlowest(long cpuMillis, String figure, String reason) {
        CheckResult result = Programs.check(
                "",
                input -> input.equals(LONGEST)
                        ? Programs.OUT_OF_TIME.withUsage(new RunUsage(Duration.ofMillis(cpuMillis), 2048, false))
                        : prints(RIGHT.answer(input)).withUsage(usage(10, 2048)));

        assertThat(text(result)).contains(reason, "Slowest case: " + figure + " of CPU time (longest-game)");
    }

    @Test
    void aCommandIsNotJudgedByItsCpuTime() {
        ResourceLimits limits = ResourceLimits.ofWallTime(Programs.TIME_LIMIT, 1024);
        CheckSettings settings =
                new CheckSettings(CheckSettings.Runner.COMMAND, StandardSuite.cases(), false, limits, false);

        CheckResult result = Programs.check(
                "",
                (input, limit) -> prints(RIGHT.answer(input)).withUsage(usage(9000, 2048)),
                settings,
                Locale.ENGLISH);

        assertThat(text(result)).startsWith("PASSED").contains("9.00 s of CPU time (longest-game). Largest memory");
    }

    @Test
    void aSystemWithoutExactFiguresSaysWhatItDidNotMeasure() {
        CheckResult result = rightProgram(input -> new RunUsage(Duration.ofMillis(30), 0, false));

        assertThat(text(result))
                .contains("PASSED", "at least 0.03 s of CPU time", "The memory was not measured.", "only sampled");
        assertThat(csv(result)).endsWith(",\"at least 0.03\",\"longest-game\",\"\",\"\"\r\n");
    }

    @Test
    void aSampleOverALimitFailsTheProgramToo() {
        assertThat(text(rightProgram(input -> new RunUsage(Duration.ZERO, 200 * 1024, false))))
                .contains("Memory limit exceeded", "at least 200.0 MiB");
    }

    @Test
    void aPassInThePageSaysThatItsTimesAreNotAJudgesAndNamesASlowCase() {
        VerdictReport quick = inThePage(testCase -> 40);
        VerdictReport slow = inThePage(testCase -> testCase.input().equals(LONGEST) ? 2300 : 1);

        assertThat(quick.notes()).singleElement().asString().contains("not a judge's", "checker");
        assertThat(slow.kind()).isEqualTo(VerdictKind.PASSED);
        assertThat(slow.notes()).contains("The case longest-game was unusually slow here: it took 2.3 s.");
        assertThat(slow.usage().sentences()).isEmpty();
    }

    private static VerdictReport inThePage(ToIntFunction<TestCase> millis) {
        CheckSettings settings =
                new CheckSettings(CheckSettings.Runner.BROWSER, StandardSuite.cases(), false, Programs.LIMITS, false);
        List<CompletedRun> runs = StandardSuite.cases().stream()
                .map(testCase -> new CompletedRun(
                        new PlannedRun(PlannedRun.Purpose.CASE, testCase, false, Programs.TIME_LIMIT),
                        rightAnswer(testCase.endTime(), millis.applyAsInt(testCase)),
                        RunUsage.NOT_MEASURED))
                .toList();
        return VerdictReport.of(new Judge(settings, List.of()).judge(runs), Locale.ENGLISH);
    }

    private static RunDigest rightAnswer(long answer, int millis) {
        return new RunDigest(
                RunEnding.EXITED, 0, millis, List.of(answer), List.of(answer), Set.of(RunDigest.Flag.ONLY_A_NUMBER));
    }

    private static CheckResult rightProgram(Function<String, RunUsage> usage) {
        return Programs.check("a.c", input -> prints(RIGHT.answer(input)).withUsage(usage.apply(input)));
    }

    private static String text(CheckResult result) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new TextReport(CONTEXT, new PrintStream(bytes, true, UTF_8)).print(result);
        return bytes.toString(UTF_8).replaceAll("\\s+", " ").strip();
    }

    private static String csv(CheckResult result) {
        return new String(CsvReport.of(List.of(result), CONTEXT), UTF_8);
    }
}
