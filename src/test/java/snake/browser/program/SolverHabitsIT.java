package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static snake.browser.program.PageRunner.summaryOf;
import static snake.browser.support.Submission.C;
import static snake.browser.support.Submission.CPP;
import static snake.browser.support.Submission.JAVASCRIPT;
import static snake.browser.support.Submission.PYTHON;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.test.web.server.LocalServerPort;
import snake.browser.support.BrowserTest;
import snake.browser.support.Submission;
import tools.jackson.databind.JsonNode;

/** The page's runtimes treat what solvers write as a judge does. One run shows that, so no test here checks a whole suite. */
@BrowserTest
class SolverHabitsIT {
    private static final String FILES_AT_HOME = """
            if (fopen("input.txt", "r")) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }""";
    private static final String PRINTS_TO_A_FILE_AT_HOME = """
            const fs = require("fs");
            fs.existsSync("input.txt") ? fs.writeFileSync("output.txt", String(time)) : console.log(time);""";
    private static final String PULLS_ITS_INPUT = """
            let text = "";
            process.stdin.on("readable", () => { for (let chunk; (chunk = process.stdin.read()) !== null; ) text += chunk; });
            process.stdin.on("end", () => {
            """;

    private static PageRunner page;

    @BeforeAll
    static void openThePage(@LocalServerPort int port) {
        page = PageRunner.openInChromium("SolverHabitsIT", port);
    }

    static Stream<Arguments> accepted() {
        return Stream.of(
                argumentSet(
                        "Python with open(0), and exit in the middle",
                        PYTHON.after("input = iter(open(0).read().splitlines()).__next__")
                                .with("print(time)", "print(time)\nexit()\nprint(0)")),
                argumentSet(
                        "JavaScript that uses files only if they exist",
                        JAVASCRIPT.with("console.log(time);", PRINTS_TO_A_FILE_AT_HOME)),
                argumentSet(
                        "JavaScript with an assertion, and a table on standard error",
                        JAVASCRIPT.with(
                                "console.log(time);",
                                "console.assert(n); new console.Console(process.stderr).table(body); console.log(time);")),
                argumentSet(
                        "JavaScript that pulls its input",
                        JAVASCRIPT
                                .with("const lines", PULLS_ITS_INPUT + "const lines")
                                .with("require(\"fs\").readFileSync(\"/dev/stdin\", \"utf8\")", "text")
                                .with("console.log(time);", "console.log(time); });")),
                argumentSet("C that uses files only if they exist", C.with("int n,", FILES_AT_HOME + " int n,")),
                argumentSet(
                        "C with code for home only, and a pause at the end",
                        C.with("    int n,", "#ifndef BOJ\nputs(\"at home\");\n#endif\nint n,")
                                .with("return 0;", "system(\"pause\");")),
                argumentSet(
                        "C++ with bits/stdc++.h, narrowing and an empty array",
                        CPP.with("<iostream>", "<bits/stdc++.h>")
                                .with("&n, &count);", "&n, &count); int spots[count][2]; vector<char> marks{n, n};")),
                argumentSet(
                        "C++14 with a global named size",
                        CPP.with("char turn", "int size;\nchar turn").with("row = col = 1;", "row = col = size = 1;")),
                argumentSet(
                        "C++ with a global named count, and two extensions of GCC",
                        CPP.with("char turn", "int count;\nchar turn")
                                .with("n, count,", "n,")
                                .with("int main(void)", "main()")
                                .with("int down = 0,", "int unused[n] = {0}; int down = 0,")));
    }

    @ParameterizedTest
    @MethodSource("accepted")
    void whatAJudgeAcceptsGivesItsAnswer(Submission program) {
        assertAnswers(page.run(program));
    }

    static Stream<Arguments> crashing() {
        return Stream.of(
                arguments(PYTHON.with("collections", "collection"), "No module named 'collection'"),
                arguments(PYTHON.after("count = lambda n: n and 1 + count(n - 1); count(5000)"), "RecursionError"),
                arguments(JAVASCRIPT.with("console.log", "console.Log"), "not a function"),
                arguments(JAVASCRIPT.with("\"fs\"", "\"fss\""), "Cannot find module 'fss'"),
                arguments(
                        JAVASCRIPT
                                .with("\"/dev/stdin\", \"utf8\")", "0).toString()")
                                .with("log(time);", "log(time); (async () => null.x)();"),
                        "of null"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("crashing")
    void whatCrashesOnAJudgeIsNoLimitOfTheBrowser(Submission program, String message) {
        JsonNode run = page.run(program);

        assertThat(run.path("ending").asString()).isEqualTo("EXITED");
        assertThat(run.path("exitCode").asInt()).isNotZero();
        assertThat(run.at("/error/message").asString()).contains(message);
    }

    @Test
    void aMethodOfStandardInputThatThePageLacksIsALimitOfTheBrowser() {
        JsonNode run = page.run(JAVASCRIPT.after("process.stdin.pipe(process.stdout);"));

        assertThat(run.path("ending").asString()).isEqualTo("MISSING_FEATURE");
    }

    static Stream<Arguments> notCompiling() {
        return Stream.of(
                arguments(C.with("stdlib", "stdlb"), "stdlb.h"),
                arguments(JAVASCRIPT.with("}\nconsole", "console"), "Unexpected end of input"),
                arguments(C.with("    return", "\u00A0\u00A0return"), "no-break spaces"),
                arguments(C.with("scanf(\"%d\", &count)", "scanf_s(\"%d\", &count)"), "Visual Studio"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("notCompiling")
    void whatAJudgeRefusesDoesNotCompile(Submission program, String phrase) {
        JsonNode outcome = page.check(program);

        assertThat(summaryOf(outcome)).isEqualTo("COMPILE_ERROR");
        assertThat(outcome.toString()).contains(phrase);
    }

    @Test
    void aLetterThatIsReadAsAStringIsAFault() {
        String read = "char *side = malloc(1); scanf(\"%s\", side); turn[time] = *side;";

        JsonNode run = page.run(C.with("scanf(\" %c\", &turn[time]);", read));

        assertThat(run.at("/fault/message").asString()).contains("past the end");
    }

    static Stream<Submission> openingAFile() {
        return Stream.of(
                PYTHON.after("import sys; sys.stdin = open('input.txt')"), JAVASCRIPT.with("/dev/stdin", "input.txt"));
    }

    @ParameterizedTest
    @MethodSource("openingAFile")
    void anInputFileIsThereOnlyWhenTheJudgeOffersIt(Submission program) {
        assertThat(page.run(program).at("/error/message").asString()).containsPattern("FileNotFoundError|ENOENT");
        assertAnswers(page.runWithFile(program));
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
    void pythonKeepsNoStateInItsModules() {
        Submission program = PYTHON.after("""
                import heapq, os, sys
                for module in heapq, sys:
                    assert not hasattr(module, 'ran')
                    module.ran = True
                assert 'RAN' not in os.environ
                os.environ['RAN'] = 'yes'
                """);

        assertAnswers(page.run(program));
        assertAnswers(page.run(program));
    }

    private static void assertAnswers(JsonNode run) {
        assertThat(run.path("output").asString()).as(run.toString()).isEqualTo("9\n");
        assertThat(run.path("ending").asString()).isEqualTo("EXITED");
        assertThat(run.path("exitCode").asInt()).isZero();
        assertThat(run.get("fault")).isNull();
    }
}
