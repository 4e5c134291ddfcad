package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static snake.browser.PageRunner.summaryOf;
import static snake.browser.Submission.C;
import static snake.browser.Submission.CPP;
import static snake.browser.Submission.JAVASCRIPT;
import static snake.browser.Submission.PYTHON;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import tools.jackson.databind.JsonNode;

/** What must hold of the runner in every browser. All tests share a tab, so that each runtime is loaded once. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AbstractRunnerIT {
    PageRunner page;

    @LocalServerPort
    private int port;

    abstract RemoteWebDriver browser();

    /** That takes the offsets of WebAssembly in a stack trace. */
    boolean locatesTrapsInC() {
        return true;
    }

    @BeforeAll
    void openThePage() {
        Programs.requireRuntimes(getClass().getSimpleName());
        page = new PageRunner(new Tab(browser()));
        page.tab().open(home());
    }

    static Stream<Submission> right() {
        return Stream.of(PYTHON, JAVASCRIPT, C, CPP);
    }

    @ParameterizedTest
    @MethodSource("right")
    void aRightProgramPassesTheSuiteAndTheGeneratedGames(Submission program) {
        int suite = page.evaluate("return (await (await fetch('api/v1/test-cases')).json()).cases.length")
                .asInt();

        JsonNode verdict = page.check(program);

        assertThat(summaryOf(verdict)).isEqualTo("PASSED");
        assertThat(verdict.at("/report/diagnosis/passed").asInt()).isEqualTo(suite + 300);
    }

    static Stream<Submission> wrong() {
        return Stream.of(
                Submission.WRONG_PYTHON,
                JAVASCRIPT.with("[\"1 1\"]", "[\"0 0\"]"),
                C.with("entered[1][1] = 1;", ""),
                Submission.WRONG_CPP);
    }

    @ParameterizedTest
    @MethodSource("wrong")
    void aWrongProgramIsDiagnosed(Submission program) {
        JsonNode verdict = page.check(program);

        assertThat(summaryOf(verdict)).isEqualTo("START_CELL_UNMARKED");
        assertThat(verdict.at("/report/diagnosis/conclusive").asBoolean()).isTrue();
        assertThat(verdict.at("/example/output").asString())
                .isEqualTo(verdict.at("/report/diagnosis/counterexample/answer") + "\n");
    }

    @ParameterizedTest
    @MethodSource("right")
    void aSyntaxErrorHasItsLine(Submission right) {
        String step = right.equals(PYTHON) ? "row + d_row" : "row += down";
        Submission broken = right.with(step, "row + ) 2");

        JsonNode verdict = page.check(broken);

        assertThat(summaryOf(verdict)).isEqualTo("COMPILE_ERROR");
        assertThat(verdict.at("/error/line").asInt()).isEqualTo(broken.lineOf("row + ) 2"));
        assertThat(verdict.at("/error/message").asString()).containsIgnoringCase("error");
    }

    static Stream<Arguments> crashing() {
        return Stream.of(
                arguments(PYTHON.with("print(time)", "print(time)\n[][0]"), "[][0]", "IndexError"),
                arguments(JAVASCRIPT.with("log(time);", "log(time);\nnull.x;"), "null.x", "TypeError"),
                arguments(C.with("return 0;", "return 1 / (time - 9);"), "time - 9", "zero"),
                arguments(CPP.with("return 0;", "vector<int>().at(0);"), ".at(0)", "aborted"));
    }

    @ParameterizedTest
    @MethodSource("crashing")
    void aCrashHasItsMessageAndLineAndKeepsTheOutput(Submission program, String culprit, String message) {
        JsonNode run = page.run(program);

        assertThat(run.at("/error/message").asString()).contains(message);
        boolean hasLine = locatesTrapsInC() || !program.language().startsWith("c");
        assertThat(run.at("/error/line").asInt(0)).isEqualTo(hasLine ? program.lineOf(culprit) : 0);
        assertThat(run.path("output").asString()).isEqualTo("9\n");
        assertThat(run.path("exitCode").asInt()).isNotZero();
    }

    static Stream<Arguments> endless() {
        return Stream.of(
                arguments(PYTHON, "print(time)", "print(7)\nwhile True: pass"),
                arguments(JAVASCRIPT, "console.log(time);", "console.log(7); for (;;);"),
                arguments(C, "return 0;", "puts(\"7\"); for (;;);"),
                arguments(CPP, "return 0;", "cout << 7 << endl; for (;;);"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("endless")
    void aHangIsStoppedWithItsOutputAndTheNextRunWorks(Submission right, String end, String hang) {
        JsonNode run = page.run(right.with(end, hang), 1000);

        assertThat(run.path("ending").asString()).isEqualTo("OUT_OF_TIME");
        assertThat(run.path("output").asString()).endsWith("7\n");
        assertThat(page.run(right).path("output").asString()).isEqualTo("9\n");
    }

    static Stream<Arguments> greedy() {
        return Stream.of(
                arguments(PYTHON, "while True: print('x' * 999)", "TOO_MUCH_OUTPUT"),
                arguments(PYTHON, "a = []\nwhile True: a.append(bytearray(2**26))", "OUT_OF_MEMORY"),
                arguments(JAVASCRIPT, "for (;;) console.log('x'.repeat(999));", "TOO_MUCH_OUTPUT"),
                arguments(JAVASCRIPT, "for (const a = []; ; ) a.push(new Uint8Array(2 ** 26));", "OUT_OF_MEMORY"),
                arguments(C, "main() { for (;;) printf(\"%999d\", 1); }", "TOO_MUCH_OUTPUT"),
                arguments(C, "main() { for (;;) malloc(1 << 26); }", "OUT_OF_MEMORY"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("greedy")
    void endlessOutputOrAllocationIsStoppedAndTheNextRunWorks(Submission right, String source, String ending) {
        assertThat(page.run(right.withSource(source)).at("/ending").asString()).isEqualTo(ending);
        assertThat(page.run(right).path("output").asString()).isEqualTo("9\n");
    }

    static Stream<Submission> deep() {
        return Stream.of(
                JAVASCRIPT.after("const dive = (n) => n && dive(n - 1); dive(1e6);"),
                C.withSource("int dive(int n) { return n ? dive(n - 1) : 0; } int main() { dive(1000000); }"));
    }

    @ParameterizedTest
    @MethodSource("deep")
    void theEndOfTheCallStackIsToldFromOtherCrashes(Submission program) {
        assertThat(page.run(program).path("ending").asString()).isEqualTo("OUT_OF_STACK");
    }

    @Test
    void theSandboxReachesNeitherTheNetworkNorTheStorage() throws IOException {
        try (SandboxProbe probe = new SandboxProbe(page)) {
            page.tab().inSecondTab(probe.address(), () -> {
                // WebKitGTK gives no page a file system.
                boolean hasFiles = (Boolean) page.tab().script("return Boolean(navigator.storage?.getDirectory)");
                assertThat(probe.runInThePage())
                        .containsAll(SandboxProbe.ALL_WAYS.stream()
                                .filter(way -> hasFiles || !way.equals("files"))
                                .toList());
            });

            assertThat(probe.runInTheSandbox()).isEmpty();
        }
    }

    @Test
    void aProgramIsInThatSandboxAndCannotCallEvenTheService() {
        JsonNode run = page.run(PYTHON.withSource("""
                        import js
                        print(js.origin)
                        request = js.XMLHttpRequest.new()
                        request.open("GET", "%s", False)
                        request.send()
                        """.formatted(home())));

        assertThat(run.path("output").asString()).isEqualTo("null\n");
        assertThat(run.at("/error/message").asString()).contains("NetworkError");
    }

    private String home() {
        return "http://127.0.0.1:" + port + "/";
    }
}
