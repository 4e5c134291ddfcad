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

    static Stream<Arguments> texts() {
        return Stream.concat(
                right().map(program -> arguments(program.language(), program.source())),
                Stream.of(
                        arguments("java", Submission.read("Sets.java")),
                        arguments("cpp", C.with("int apple", "bool apple").source()),
                        arguments(
                                "c",
                                C.with("int apple", "#include <stdbool.h>\nbool apple")
                                        .source()),
                        arguments(
                                "cpp",
                                C.after("struct Cell { int row; };\nCell head;").source()),
                        arguments(
                                "c",
                                C.after("struct Cell { int row; };\nstruct Cell head;")
                                        .source()),
                        arguments(
                                "python",
                                PYTHON.after("# include the tail\n'''int main() { scanf( }'''")
                                        .source()),
                        arguments(
                                "other", "import java.util.*\nfun main() {\n  val n = readln().toInt()\n  print(n)\n}"),
                        arguments("other", "use std::io;\nfn main() {\n  let mut n = 0;\n  println!(\"{}\", n);\n}"),
                        arguments("other", "import Foundation\nlet n = Int(readLine()!)!\nprint(n)"),
                        arguments("none", "6\n0\n1\n3 D\n")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("texts")
    void theLanguageIsToldFromTheText(String language, String text) {
        JsonNode told = page.evaluate(
                "return (await import(new URL('js/runner/languages.js', location))).detectLanguage(args[0]) ?? 'none'",
                text);

        assertThat(told.asString()).isEqualTo(language);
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

        JsonNode run = page.run(program).path("run");

        assertThat(run.at("/fault/message").asString()).contains(message);
        assertThat(run.at("/fault/line").asInt()).isEqualTo(program.lineOf(code));
        assertThat(run.path("answer").asInt()).isEqualTo(9);
    }

    static Stream<Arguments> beyondABrowser() {
        return Stream.of(
                arguments(PYTHON.after("import numpy"), "MISSING_MODULE"),
                arguments(PYTHON.after("import threading; threading.Thread(target=print).start()"), "THREADS"),
                arguments(JAVASCRIPT.after("require('child_process');"), "MISSING_MODULE"),
                arguments(JAVASCRIPT.after("require('fs').statSync(0);"), "MISSING_MODULE"),
                arguments(CPP.after("#include <ext/rope>"), "MISSING_MODULE"),
                arguments(CPP.after("void risk() { try { throw 1; } catch (int) {} }"), "CPP_EXCEPTIONS"));
    }

    @ParameterizedTest
    @MethodSource("beyondABrowser")
    void whatABrowserLacksIsNoFailureOfTheProgram(Submission program, String code) {
        JsonNode verdict = page.check(program);

        assertThat(summaryOf(verdict)).isEqualTo("BROWSER_LIMIT");
        assertThat(verdict.at("/limit/code").asString()).isEqualTo(code);
        assertThat(verdict.at("/limit/line").asInt()).isEqualTo(1);
    }

    @Test
    void aGameThatIsTooDeepForTheBrowserIsLeftOut() {
        JsonNode verdict = page.check(JAVASCRIPT.with(
                "console.log(time);", "const count = (n) => n && 1 + count(n - 1); console.log(count(time));"));

        assertThat(summaryOf(verdict)).isEqualTo("BROWSER_LIMIT");
        assertThat(verdict.path("unchecked").asInt()).isPositive();
        assertThat(verdict.path("games").asInt()).isGreaterThan(300);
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
                        """)).path("run");

        assertThat(run.path("answer").asInt()).isEqualTo(20_000);
    }

    @Test
    void aPythonProgramLeavesNothingBehindForTheNext() {
        page.run(PYTHON.withSource("""
                import builtins, os, sys
                builtins.input = sys.stdout = None
                kept = open(0)
                os.close(1)
                """));

        assertThat(page.run(PYTHON).at("/run/answer").asInt()).isEqualTo(9);
    }

    @Test
    void aCallThatTheRuntimeCannotInterruptCostsOnlyItsSandbox() {
        JsonNode run = page.run(JAVASCRIPT.withSource("Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);"));

        assertThat(run.at("/run/ending").asString()).isEqualTo("TIME_LIMIT");
        assertThat(page.run(JAVASCRIPT).at("/run/answer").asInt()).isEqualTo(9);
    }

    @Test
    void aHangOnSomeGamesIsDiagnosed() {
        JsonNode verdict = page.check(PYTHON.with("print(time)", "while n == 100: pass\nprint(time)"));

        assertThat(summaryOf(verdict)).isEqualTo("TIME_LIMIT");
        assertThat(verdict.at("/failure/input").asString()).startsWith("100\n");
    }

    @Test
    void theLastFailingInputComesFirstAndIsShownAtOnce() {
        JsonNode seen = page.call("""
                const { failure } = await checkProgram(program, { signal });
                const shown = [];
                await checkProgram(program, { signal, firstCase: failure, onFailure: (soFar) => shown.push(soFar) });
                return { input: failure.input, first: shown[0] };
                """, Submission.WRONG_PYTHON);

        assertThat(seen.at("/first/games").asInt()).isEqualTo(1);
        assertThat(seen.at("/first/failure/input")).isEqualTo(seen.path("input"));
    }

    @Test
    void aStoppedCheckSaysNoMoreAndTheNextOneWorks() {
        JsonNode seen = page.call("""
                const stop = new AbortController();
                let lastDone;
                const onProgress = ({ done }) => (lastDone = done) === 10 && stop.abort();
                const stopped = await checkProgram(program, { signal: stop.signal, onProgress }).catch(({ name }) => name);
                const { kind } = await checkProgram(program, { signal });
                return [stopped, lastDone, kind].join();
                """, PYTHON);

        assertThat(seen.asString()).isEqualTo("AbortError,10,PASSED");
    }
}
