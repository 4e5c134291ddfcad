package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static snake.browser.support.Submission.C;
import static snake.browser.support.Submission.CPP;
import static snake.browser.support.Submission.JAVASCRIPT;
import static snake.browser.support.Submission.PYTHON;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.springframework.boot.test.web.server.LocalServerPort;
import snake.browser.support.BrowserTest;
import snake.browser.support.Programs;
import snake.browser.support.Submission;
import snake.browser.support.Tab;
import tools.jackson.databind.JsonNode;

/**
 * Tests what differs between browser engines: WebAssembly's traps, memory and call stack, and the sandbox. All tests share
 * a tab, so that each runtime is loaded once.
 */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AbstractRunnerIT {
    PageRunner page;

    @LocalServerPort
    private int port;

    abstract RemoteWebDriver browser();

    /** An engine can locate a trap only if its stack traces have WebAssembly's offsets. */
    boolean locatesTrapsInC() {
        return true;
    }

    @BeforeAll
    void openThePage() {
        Programs.requireRuntimes(getClass().getSimpleName());
        page = new PageRunner(Tab.openIn(browser()));
        page.tab().open(home());
    }

    static Stream<Arguments> trapping() {
        return Stream.of(
                arguments(C.with("return 0;", "return 1 / (time - 9);"), "time - 9", "zero"),
                arguments(CPP.with("return 0;", "vector<int>().at(0);"), ".at(0)", "aborted"));
    }

    @ParameterizedTest
    @MethodSource("trapping")
    void aTrapHasItsMessageAndLineAndKeepsTheOutput(Submission program, String culprit, String message) {
        assertCrashAfterTheAnswer(page.run(program), message, locatesTrapsInC() ? program.lineOf(culprit) : 0);
    }

    static Stream<Arguments> allocating() {
        return Stream.of(
                arguments(PYTHON, "a = []\nwhile True: a.append(bytearray(2**26))"),
                arguments(JAVASCRIPT, "for (const a = []; ; ) a.push(new Uint8Array(2 ** 26));"),
                arguments(C, "main() { for (;;) malloc(1 << 26); }"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("allocating")
    void endlessAllocationIsStoppedAndTheNextRunWorks(Submission right, String source) {
        assertThat(page.run(right.withSource(source)).at("/ending").asString()).isEqualTo("OUT_OF_MEMORY");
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

    /** A line of 0 means that the error must name none. */
    static void assertCrashAfterTheAnswer(JsonNode run, String message, int line) {
        assertThat(run.at("/error/message").asString()).contains(message);
        assertThat(run.at("/error/line").asInt(0)).isEqualTo(line);
        assertThat(run.path("output").asString()).isEqualTo("9\n");
        assertThat(run.path("exitCode").asInt()).isNotZero();
    }

    private String home() {
        return "http://127.0.0.1:" + port + "/";
    }
}
