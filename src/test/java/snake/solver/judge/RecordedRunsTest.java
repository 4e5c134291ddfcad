package snake.solver.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static snake.solver.judge.Programs.RIGHT;
import static snake.solver.judge.Programs.prints;
import static snake.solver.judge.Programs.twoWays;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.RunEnding;
import tools.jackson.databind.json.JsonMapper;

/** Gives the judge what real programs print, with no process. The page and {@code check} both show the report that comes of it. */
class RecordedRunsTest {
    private static final String READS_A_FILE = "A judge gives it standard input";
    private static final Execution MISSES_A_FILE =
            crashes("FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'");

    static Stream<Arguments> programs() {
        return Stream.of(
                row(
                        "it opens input.txt",
                        twoWays(input -> MISSES_A_FILE, answersWith(0)),
                        VerdictKind.NEEDS_FILE,
                        READS_A_FILE),
                row(
                        "it opens input.txt, and is wrong",
                        twoWays(input -> MISSES_A_FILE, answersWith(1)),
                        VerdictKind.WRONG_GAME,
                        "ONE_SECOND_EXTRA",
                        READS_A_FILE),
                row(
                        "it uses files only if they exist",
                        twoWays(answersWith(0), input -> prints("").withAnswerInAFile()),
                        VerdictKind.PASSED,
                        "PASSED"),
                row(
                        "it uses files only if they exist, and is wrong",
                        twoWays(answersWith(1), input -> prints("").withAnswerInAFile()),
                        VerdictKind.WRONG_GAME,
                        "ONE_SECOND_EXTRA"),
                row(
                        "a label",
                        formats("Answer: %d\n"),
                        VerdictKind.ONLY_EXTRA_OUTPUT,
                        "the answers are right",
                        "takes the number alone"),
                row(
                        "a number after the answer",
                        formats("%d\n3\n"),
                        VerdictKind.ONLY_EXTRA_OUTPUT,
                        "the answers are right"),
                row("a fraction", formats("%d.0\n"), VerdictKind.ONLY_EXTRA_OUTPUT, "the answers are right"),
                row("colour codes", formats("\033[33m%d\033[39m\n"), VerdictKind.ONLY_EXTRA_OUTPUT, "colour codes"),
                row(
                        "a mistyped module",
                        (input, limit) -> crashes("ModuleNotFoundError: No module named 'collection'"),
                        VerdictKind.NOT_PLAYING,
                        "Crash on"),
                row(
                        "recursion that is too deep for Python's own limit",
                        (input, limit) -> RIGHT.answer(input) > 1000
                                ? crashes("RecursionError: maximum recursion depth exceeded")
                                : prints(RIGHT.answer(input)),
                        VerdictKind.WRONG_GAME,
                        "Crash on",
                        "only on long games"),
                row(
                        "recursion that never ends",
                        (input, limit) -> new Execution(RunEnding.OUT_OF_STACK, 1, "", ""),
                        VerdictKind.NOT_PLAYING,
                        "recursion that never ends"),
                row(
                        "an array that is too short for the longest game",
                        (input, limit) -> prints(RIGHT.answer(input))
                                .withSanitizerReport(
                                        RIGHT.answer(input) < 10_000 ? null : "main.cpp:34: index out of bounds"),
                        VerdictKind.WRONG_GAME,
                        "UNDEFINED_BEHAVIOR"));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theReportHasTheVerdict(Program program, VerdictKind kind, String[] phrases) {
        VerdictReport report = VerdictReport.of(Programs.judge(program, 1), Locale.ENGLISH);

        assertThat(report.kind()).isEqualTo(kind);
        assertThat(JsonMapper.shared().writeValueAsString(report)).contains(phrases);
    }

    private static Arguments row(String name, Program program, VerdictKind kind, String... phrases) {
        return argumentSet(name, program, kind, phrases);
    }

    private static Function<String, Execution> answersWith(int extraSeconds) {
        return input -> prints(RIGHT.answer(input) + extraSeconds);
    }

    private static Program formats(String format) {
        return (input, limit) -> prints(format.formatted(RIGHT.answer(input)));
    }

    private static Execution crashes(String errors) {
        return new Execution(RunEnding.EXITED, 1, "", errors);
    }
}
