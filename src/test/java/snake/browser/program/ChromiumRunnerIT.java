package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static snake.browser.program.PageRunner.summaryOf;
import static snake.browser.support.Submission.C;
import static snake.browser.support.Submission.CPP;
import static snake.browser.support.Submission.JAVASCRIPT;
import static snake.browser.support.Submission.PYTHON;

import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.remote.RemoteWebDriver;
import snake.browser.support.Chromium;
import snake.browser.support.Submission;
import tools.jackson.databind.JsonNode;

/** Also tests what is the same in every engine: how runs end, and how a check goes. */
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

    static Stream<Arguments> throwing() {
        return Stream.of(
                arguments(PYTHON.with("print(time)", "print(time)\n[][0]"), "[][0]", "IndexError"),
                arguments(JAVASCRIPT.with("log(time);", "log(time);\nnull.x;"), "null.x", "TypeError"));
    }

    @ParameterizedTest
    @MethodSource("throwing")
    void anExceptionHasItsMessageAndLineAndKeepsTheOutput(Submission program, String culprit, String message) {
        assertCrashAfterTheAnswer(page.run(program), message, program.lineOf(culprit));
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
        JsonNode run = page.run(right.with(end, hang), 500);

        assertThat(run.path("ending").asString()).isEqualTo("OUT_OF_TIME");
        assertThat(run.path("output").asString()).endsWith("7\n");
        assertThat(page.run(right).path("output").asString()).isEqualTo("9\n");
    }

    static Stream<Arguments> flooding() {
        return Stream.of(
                arguments(PYTHON, "while True: print('x' * 999)"),
                arguments(JAVASCRIPT, "for (;;) console.log('x'.repeat(999));"),
                arguments(C, "main() { for (;;) printf(\"%999d\", 1); }"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("flooding")
    void endlessOutputIsStoppedAndTheNextRunWorks(Submission right, String source) {
        assertThat(page.run(right.withSource(source)).at("/ending").asString()).isEqualTo("TOO_MUCH_OUTPUT");
        assertThat(page.run(right).path("output").asString()).isEqualTo("9\n");
    }

    static Stream<Arguments> strayReads() {
        return Stream.of(
                arguments(C, "int cells[3] = {0}; return cells[n] * 0;", "index 6 out of bounds for type 'int[3]'"),
                arguments(C, "int *cells = calloc(n, sizeof(int)); return cells[n] * 0;", "past the end"),
                arguments(C, "char *cell = turn; return cell[10001] * 0;", "past the end"),
                arguments(CPP, "vector<int> cells(n); return cells[n] * 0;", "vector[] index out of bounds"),
                arguments(CPP.after("#include <queue>"), "queue<int> turns; return turns.front() * 0;", "empty"));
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
    void aCallThatTheRuntimeCannotInterruptCostsOnlyItsSandbox() {
        JsonNode run = page.run(JAVASCRIPT.withSource("Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);"), 100);

        assertThat(run.at("/ending").asString()).isEqualTo("OUT_OF_TIME");
        assertThat(page.run(JAVASCRIPT).path("output").asString()).isEqualTo("9\n");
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
