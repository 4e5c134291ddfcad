package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static snake.browser.support.Submission.C;
import static snake.browser.support.Submission.CPP;
import static snake.browser.support.Submission.JAVASCRIPT;
import static snake.browser.support.Submission.PYTHON;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.test.web.server.LocalServerPort;
import snake.browser.support.BrowserTest;
import snake.browser.support.Submission;
import snake.cli.Call;
import snake.cli.support.Platforms;
import tools.jackson.databind.JsonNode;

/**
 * Gives the page and {@code check} one program for each way to fail. Both use the same judge, so further verdicts are tested
 * on it alone, and further habits of a language in {@link SolverHabitsIT} and {@code SourceCompilerIT}.
 */
@BrowserTest
class SameVerdictIT {
    private static final String READS_DEV_STDIN = "require(\"fs\").readFileSync(\"/dev/stdin\", \"utf8\")";
    private static final String READS_PAST_AN_ARRAY =
            "volatile int cells[2] = {0}; int cell = cells[length > 1 ? 2 : 0];";

    private static PageRunner page;

    @TempDir
    Path folder;

    @BeforeAll
    static void openThePage(@LocalServerPort int port) {
        page = PageRunner.openInChromium("SameVerdictIT", port);
    }

    static Stream<Arguments> programs() {
        return Stream.of(
                row(
                        "JavaScript with readline, and exit in the middle",
                        JAVASCRIPT
                                .with("const lines = " + READS_DEV_STDIN + ".trim().split(\"\\n\");", """
                                        const lines = [];
                                        require("readline").createInterface({ input: process.stdin })
                                          .on("line", (line) => lines.push(line)).on("close", () => {""")
                                .with("log(time);", "log(time); process.exit(); console.log(0); });"),
                        "PASSED"),
                row(
                        "old C with freopen, and exit in the middle",
                        C.with("#include <stdlib.h>", "")
                                .with("int main(void) {", "main() { freopen(\"in.txt\", \"r\", stdin);")
                                .with("return 0;", "exit(abs(0)); puts(\"0\");"),
                        "NEEDS_FILE",
                        "A judge gives it standard input"),
                row("C with a known mistake", C.with("entered[1][1] = 1;", ""), "START_CELL_UNMARKED"),
                row(
                        "JavaScript that splits its input at CR LF",
                        JAVASCRIPT.with("split(\"\\n\")", "split(\"\\r\\n\")"),
                        "WRONG_ANSWER",
                        "It is right when the lines of the input end in CR LF"),
                row(
                        "Python with sys.stdin from a file, and debug prints",
                        PYTHON.after("import sys\nsys.stdin = open('../뱀 input.txt')\ninput = sys.stdin.readline")
                                .with("time += 1", "time += 1\n    print('at', row, col)"),
                        "EXTRA_OUTPUT"),
                row(
                        "Python that prints a constant",
                        PYTHON.withSource("print(7)"),
                        "SAME_ANSWER",
                        "printed 7 for every case"),
                row(
                        "C that writes its answer to a file",
                        C.with("int n,", "freopen(\"output.txt\", \"w\", stdout); int n,"),
                        "NO_NUMBER",
                        "It wrote its answer to a file"),
                row(
                        "JavaScript that prints the right number, and then crashes",
                        JAVASCRIPT.with("log(time);", "log(time); null.x;"),
                        "CRASH",
                        "Your answer: 2, but then it crashed"),
                row(
                        "C that never stops printing",
                        C.withSource("main() { for (;;) printf(\"%999d\", 1); }"),
                        "ENDLESS_OUTPUT"),
                row(
                        "C++ that reads past an array, with right answers",
                        new Submission("cpp", C.source()).with("return 0;", READS_PAST_AN_ARRAY),
                        "UNDEFINED_BEHAVIOR",
                        "which is right, but the run had undefined behaviour",
                        "The sanitizer finds a fault"),
                row("C++ from Visual Studio", CPP.after("#include \"stdafx.h\""), "COMPILE_ERROR", "Visual Studio"));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void bothGiveTheVerdict(Submission program, String verdict, String[] phrases) throws IOException {
        JsonNode outcome = page.check(program);
        assertThat(PageRunner.summaryOf(outcome)).as("the page").isEqualTo(verdict);
        assertThat(spaced(outcome.path("report") + " " + outcome.path("error")))
                .as("the page")
                .contains(phrases);

        Path reports = folder.resolve("reports");
        JsonNode report = check(program, "--reports=" + reports);
        assertThat(CheckProcess.summaryOf(report)).as("check").isEqualTo(verdict.replace("NEEDS_FILE", "PASSED"));
        assertThat(spaced(Files.readString(reports.toFile().listFiles()[0].toPath())))
                .as("check")
                .contains(phrases);
    }

    /** One game is enough here, since a whole check would wait for the time limit several times. */
    @Test
    void bothStopAProgramThatHangs() throws IOException {
        Submission program = JAVASCRIPT.after("for (;;);");
        Path game = Files.writeString(folder.resolve("game.txt"), "6 0 1 3 D");

        JsonNode outcome = page.call("return checkProgram(program, { signal, onlyGame: '6 0 1 3 D' })", program);
        JsonNode report = check(program, "--case=" + game);

        assertThat(List.of(PageRunner.summaryOf(outcome), CheckProcess.summaryOf(report)))
                .containsOnly("TIME_LIMIT");
    }

    private JsonNode check(Submission program, String option) throws IOException {
        List.of("python3", "node", "gcc", "g++").forEach(Platforms::assumeInstalled);
        Path file = Files.writeString(folder.resolve("main." + program.extension()), program.source());
        return Call.of("check", "--json", "--time-limit=2", option, file.toString())
                .json();
    }

    /** Both must say each of the phrases. */
    private static Arguments row(String name, Submission program, String verdict, String... phrases) {
        return argumentSet(name, program, verdict, phrases.length == 0 ? new String[] {""} : phrases);
    }

    private static String spaced(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
