package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static snake.browser.PageRunner.summaryOf;
import static snake.browser.Submission.C;
import static snake.browser.Submission.CPP;
import static snake.browser.Submission.JAVASCRIPT;
import static snake.browser.Submission.PYTHON;

import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.remote.RemoteWebDriver;
import tools.jackson.databind.JsonNode;

/** Also has the tests that do not depend on the browser. */
class ChromiumRunnerIT extends AbstractRunnerIT {

    @Override
    RemoteWebDriver browser() {
        Chromium.require("ChromiumRunnerIT");
        return Chromium.shared();
    }

    /** The sandbox's refusals are logged, and would fail the next test that reads the shared browser's console. */
    @AfterAll
    void emptyTheConsole() {
        if (page != null) {
            page.tab().open("about:blank");
            page.tab().complaints();
        }
    }

    static Stream<Arguments> strayReads() {
        return Stream.of(
                arguments(C, "int cells[3] = {0}; return cells[n] * 0;", "index 6 out of bounds for type 'int[3]'"),
                arguments(C, "int *cells = calloc(n, sizeof(int)); return cells[n] * 0;", "past the end"),
                arguments(C, "char *cell = turn; return cell[10001] * 0;", "past the end"),
                arguments(CPP, "vector<int> cells(n); return cells[n] * 0;", "vector[] index out of bounds"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("strayReads")
    void aReadPastTheEndIsAFaultOnItsLineEvenIfTheAnswerIsRight(Submission right, String code, String message) {
        Submission program = right.with("return 0;", code);

        JsonNode run = page.run(program);

        assertThat(run.at("/fault/message").asString()).contains(message);
        assertThat(run.at("/fault/line").asInt()).isEqualTo(program.lineOf(code));
        assertThat(run.path("output").asString()).isEqualTo("9\n");
    }

    static Stream<Arguments> beyondABrowser() {
        return Stream.of(
                arguments(PYTHON.after("import tkinter"), "The page lacks"),
                arguments(
                        PYTHON.after("import threading; threading.Thread(target=print).start()"),
                        "Threads do not work"),
                arguments(JAVASCRIPT.after("require('child_process');"), "The page lacks"),
                arguments(JAVASCRIPT.after("require('fs').statSync(0);"), "The page lacks"),
                arguments(CPP.after("#include <ext/rope>"), "The page lacks"),
                arguments(CPP.after("void risk() { try { throw 1; } catch (int) {} }"), "exceptions do not work"));
    }

    @ParameterizedTest
    @MethodSource("beyondABrowser")
    void whatABrowserLacksIsNoFailureOfTheProgram(Submission program, String note) {
        JsonNode verdict = page.check(program);

        assertThat(summaryOf(verdict)).isEqualTo("BROWSER_LIMIT");
        assertThat(verdict.at("/report/notes/0").asString()).contains(note);
        assertThat(verdict.at("/error/line").asInt()).isEqualTo(1);
    }

    @Test
    void aGameThatIsTooDeepForTheBrowserIsLeftOut() {
        JsonNode verdict = page.check(JAVASCRIPT.with(
                "console.log(time);", "const count = (n) => n && 1 + count(n - 1); console.log(count(time));"));

        assertThat(summaryOf(verdict)).isEqualTo("BROWSER_LIMIT");
        assertThat(verdict.at("/report/notes/0").asString()).containsPattern("left unchecked: [1-9]");
        assertThat(verdict.at("/report/diagnosis/passed").asInt()).isGreaterThan(300);
    }

    @Test
    void pythonMayExitFromDeepInARecursion() {
        JsonNode run = page.run(PYTHON.withSource("""
                        import sys
                        sys.setrecursionlimit(10**6)
                        def dive(depth):
                            if depth == 20000:
                                print(depth)
                                exit()
                            dive(depth + 1)
                        dive(0)
                        """));

        assertThat(run.path("output").asString()).isEqualTo("20000\n");
    }

    @Test
    void aPythonProgramLeavesNothingBehindForTheNext() {
        page.run(PYTHON.withSource("""
                import builtins, os, sys
                builtins.input = sys.stdout = None
                kept = open(0)
                os.close(1)
                """));

        assertThat(page.run(PYTHON).path("output").asString()).isEqualTo("9\n");
    }

    @Test
    void aCallThatTheRuntimeCannotInterruptCostsOnlyItsSandbox() {
        JsonNode run = page.run(JAVASCRIPT.withSource("Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);"));

        assertThat(run.at("/ending").asString()).isEqualTo("OUT_OF_TIME");
        assertThat(page.run(JAVASCRIPT).path("output").asString()).isEqualTo("9\n");
    }

    @Test
    void aHangOnSomeGamesIsDiagnosed() {
        JsonNode verdict = page.check(PYTHON.with("print(time)", "while n == 100: pass\nprint(time)"));

        assertThat(summaryOf(verdict)).isEqualTo("TIME_LIMIT");
        assertThat(verdict.at("/report/diagnosis/counterexample/input").asString())
                .startsWith("100\n");
    }

    @Test
    void theLastFailingInputComesFirstAndIsShownAtOnce() {
        JsonNode seen = page.call("""
                const { input } = (await checkProgram(program, { signal })).report.diagnosis.counterexample;
                const shown = [];
                await checkProgram(program, { signal, lastFailure: input, onFailure: (soFar) => shown.push(soFar) });
                return { input, first: shown[0].report.diagnosis };
                """, Submission.WRONG_PYTHON);

        assertThat(seen.at("/first/passed").asInt() + seen.at("/first/failed").asInt())
                .isEqualTo(3);
        assertThat(seen.at("/first/counterexample/input")).isEqualTo(seen.path("input"));
    }

    @Test
    void aStoppedCheckSaysNoMoreAndTheNextOneWorks() {
        JsonNode seen = page.call("""
                const stop = new AbortController();
                let lastDone;
                const onProgress = ({ done }) => (lastDone = done) === 10 && stop.abort();
                const stopped = await checkProgram(program, { signal: stop.signal, onProgress }).catch(({ name }) => name);
                const { kind } = (await checkProgram(program, { signal })).report;
                return [stopped, lastDone, kind].join();
                """, PYTHON);

        assertThat(seen.asString()).isEqualTo("AbortError,10,PASSED");
    }
}
