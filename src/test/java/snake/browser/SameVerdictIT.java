package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static snake.browser.Submission.C;
import static snake.browser.Submission.CPP;
import static snake.browser.Submission.JAVASCRIPT;
import static snake.browser.Submission.PYTHON;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import tools.jackson.databind.JsonNode;

/** The page and {@code check} on the same sources. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class SameVerdictIT {
    private static final String READS_DEV_STDIN = "require(\"fs\").readFileSync(\"/dev/stdin\", \"utf8\")";

    private static final String READS_A_FILE = "A judge gives it standard input";
    private static final String FILES_AT_HOME = """
            if (fopen("input.txt", "r")) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }""";
    private static final String PRINTS_TO_A_FILE_AT_HOME = """
            const fs = require("fs");
            fs.existsSync("input.txt") ? fs.writeFileSync("output.txt", String(time)) : console.log(time);""";
    private static final String READS_PAST_ITS_TURNS =
            "queue<int> turns; turns.push(1); if (length > 1) turns.pop(); volatile int next = turns.front();";
    private static final String KEEPS_STATE = """
            import heapq, os, sys
            for module in heapq, sys:
                assert not hasattr(module, 'ran')
                module.ran = True
            assert 'RAN' not in os.environ
            os.environ['RAN'] = 'yes'
            """;

    private static PageRunner page;

    @BeforeAll
    static void openThePage(@LocalServerPort int port) {
        Chromium.require("SameVerdictIT");
        Programs.requireRuntimes("SameVerdictIT");
        page = new PageRunner(new Tab(Chromium.shared()));
        page.tab().open("http://127.0.0.1:" + port + "/");
    }

    static Stream<Arguments> programs() {
        return Stream.of(
                row(
                        "Python with open(0), and exit in the middle",
                        PYTHON.after("input = iter(open(0).read().splitlines()).__next__")
                                .with("print(time)", "print(time)\nexit()\nprint(0)"),
                        "PASSED"),
                row(
                        "Python with sys.stdin from a file, and debug prints",
                        PYTHON.after("import sys\nsys.stdin = open('../뱀 input.txt')\ninput = sys.stdin.readline")
                                .with("time += 1", "time += 1\n    print('at', row, col)"),
                        "EXTRA_OUTPUT"),
                row("Python with a known mistake", Submission.WRONG_PYTHON, "START_CELL_UNMARKED"),
                row(
                        "Python that recurses too deep for its own limit",
                        PYTHON.after("count = lambda n: n and 1 + count(n - 1)").with("(time)\n", "(count(time))\n"),
                        "CRASH"),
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
                        "JavaScript with descriptor 0, that fails in an async function",
                        JAVASCRIPT
                                .with(READS_DEV_STDIN, "require('fs').readFileSync(0).toString()")
                                .with("log(time);", "log(time); (async () => null.x)();"),
                        "CRASH"),
                row(
                        "old C with freopen, and exit in the middle",
                        C.with("#include <stdlib.h>", "")
                                .with("int main(void) {", "main() { freopen(\"in.txt\", \"r\", stdin);")
                                .with("return 0;", "exit(abs(0)); puts(\"0\");"),
                        "NEEDS_FILE",
                        READS_A_FILE),
                row(
                        "C that reads a letter as a string",
                        C.with(
                                "scanf(\" %c\", &turn[time]);",
                                "char *side = malloc(1); scanf(\"%s\", side); turn[time] = *side;"),
                        "UNDEFINED_BEHAVIOR"),
                row(
                        "C++ with bits/stdc++.h, narrowing and an empty array",
                        CPP.with("<iostream>", "<bits/stdc++.h>")
                                .with("&n, &count);", "&n, &count); int spots[count][2]; vector<char> marks{n, n};"),
                        "PASSED"),
                row(
                        "C++14 with a global named size",
                        CPP.with("char turn", "int size;\nchar turn").with("row = col = 1;", "row = col = size = 1;"),
                        "PASSED"),
                row(
                        "C++ with too short a vector",
                        CPP.with("char turn[10001];", "vector<char> turn(10000);"),
                        "UNDEFINED_BEHAVIOR"),
                row("C++ that does not compile", CPP.with("row += down;", "row += up;"), "COMPILE_ERROR"),
                row(
                        "Python that opens input.txt",
                        PYTHON.after("import sys; sys.stdin = open('input.txt')"),
                        "NEEDS_FILE",
                        READS_A_FILE),
                row(
                        "JavaScript that opens input.txt",
                        JAVASCRIPT.with("/dev/stdin", "input.txt"),
                        "NEEDS_FILE",
                        READS_A_FILE),
                row(
                        "a wrong program that opens input.txt",
                        JAVASCRIPT.with("/dev/stdin", "input.txt").with("log(time)", "log(time + 1)"),
                        "ONE_SECOND_EXTRA",
                        READS_A_FILE),
                row(
                        "a right program that uses files only if they exist",
                        JAVASCRIPT.with("console.log(time);", PRINTS_TO_A_FILE_AT_HOME),
                        "PASSED"),
                row(
                        "a wrong program that uses files only if they exist",
                        C.with("int n,", FILES_AT_HOME + " int n,").with("\\n\", time", "\\n\", time + 1"),
                        "ONE_SECOND_EXTRA"),
                row(
                        "the answer goes to a file",
                        C.with("int n,", "freopen(\"output.txt\", \"w\", stdout); int n,"),
                        "NO_NUMBER",
                        "It wrote its answer to a file"),
                row(
                        "a mistyped module",
                        PYTHON.with("collections", "collection"),
                        "CRASH",
                        "No module named 'collection'"),
                row("a mistyped header", C.with("stdlib", "stdlb"), "COMPILE_ERROR", "stdlb.h"),
                row("a mistyped function", JAVASCRIPT.with("console.log", "console.Log"), "CRASH", "not a function"),
                row(
                        "a mistyped module of Node",
                        JAVASCRIPT.with("\"fs\"", "\"fss\""),
                        "CRASH",
                        "Cannot find module 'fss'"),
                row(
                        "recursion that never ends",
                        JAVASCRIPT.after("const dive = (n) => 1 + dive(n + 1); dive(0);"),
                        "CRASH",
                        "stack"),
                row(
                        "a hang at every wall",
                        C.with("col > n) break;", "col > n) for (volatile int stuck = 1; stuck;);"),
                        "TIME_LIMIT",
                        "when the head hits a wall"),
                row(
                        "the right number, and then a crash",
                        JAVASCRIPT.with("log(time);", "log(time); null.x;"),
                        "CRASH",
                        "Your answer: 2, but then it crashed"),
                row(
                        "a global named count",
                        CPP.with("char turn", "int count;\nchar turn").with("n, count,", "n,"),
                        "PASSED"),
                row(
                        "a global named count beside <algorithm>",
                        CPP.after("#include <algorithm>")
                                .with("char turn", "int count;\nchar turn")
                                .with("n, count,", "n,"),
                        "COMPILE_ERROR",
                        "Rename yours"),
                row(
                        "two extensions of GCC",
                        CPP.with("int main(void)", "main()")
                                .with("int down = 0,", "int unused[n] = {0}; int down = 0,"),
                        "PASSED"),
                row(
                        "code for home only",
                        C.with("    int n,", "#ifndef BOJ\nputs(\"at home\");\n#endif\nint n,"),
                        "PASSED"),
                row("a pause at the end", C.with("return 0;", "system(\"pause\");"), "PASSED"),
                row(
                        "input split at CR LF",
                        JAVASCRIPT.with("split(\"\\n\")", "split(\"\\r\\n\")"),
                        "WRONG_ANSWER",
                        "It is right when the lines of the input end in CR LF"),
                row("a constant", JAVASCRIPT.withSource("console.log(7);"), "SAME_ANSWER", "printed 7 for every case"),
                row(
                        "a label",
                        JAVASCRIPT.with("log(time)", "log('Answer:', time)"),
                        "EXTRA_OUTPUT",
                        "the answers are right",
                        "takes the number alone"),
                row(
                        "a number after the answer",
                        JAVASCRIPT.with("log(time)", "log(time + '\\n3')"),
                        "EXTRA_OUTPUT",
                        "the answers are right"),
                row(
                        "a fraction",
                        PYTHON.with("print(time)", "print(time / 1)"),
                        "EXTRA_OUTPUT",
                        "the answers are right"),
                row(
                        "colour codes",
                        JAVASCRIPT.with("log(time)", "log(`\\x1b[33m${time}\\x1b[39m`)"),
                        "EXTRA_OUTPUT",
                        "colour codes"),
                row(
                        "a read past its turns, with right answers",
                        CPP.after("#include <queue>").with("return 0;", READS_PAST_ITS_TURNS),
                        "UNDEFINED_BEHAVIOR",
                        "which is right, but the run had undefined behaviour",
                        "The sanitizer finds a fault"),
                row(
                        "a missing brace",
                        JAVASCRIPT.with("}\nconsole", "console"),
                        "COMPILE_ERROR",
                        "Unexpected end of input"),
                row("state kept in modules", PYTHON.after(KEEPS_STATE), "PASSED"),
                row(
                        "no-break spaces in Python",
                        PYTHON.with("    time += 1", "\u00A0\u00A0\u00A0\u00A0time += 1"),
                        "COMPILE_ERROR",
                        "no-break spaces"),
                row(
                        "no-break spaces in C",
                        C.with("    return", "\u00A0\u00A0return"),
                        "COMPILE_ERROR",
                        "no-break spaces"),
                row(
                        "line numbers",
                        PYTHON.withSource("1 import sys\n2 n = int(input())\n3 print(n)\n"),
                        "COMPILE_ERROR",
                        "start with their numbers"),
                row(
                        "scanf_s",
                        C.with("scanf(\"%d\", &count)", "scanf_s(\"%d\", &count)"),
                        "COMPILE_ERROR",
                        "Visual Studio"),
                row("stdafx.h", CPP.after("#include \"stdafx.h\""), "COMPILE_ERROR", "Visual Studio"),
                row("C++ saved as C", C.withSource(CPP.source()), "COMPILE_ERROR", "This is C++"));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void bothGiveTheVerdict(Submission program, String verdict, String[] phrases, @TempDir Path folder)
            throws Exception {
        JsonNode outcome = page.check(program);
        assertThat(PageRunner.summaryOf(outcome)).as("the page").isEqualTo(verdict);
        assertThat(spaced(outcome.path("report") + " " + outcome.path("error")))
                .as("the page")
                .contains(phrases);

        Path file = Files.writeString(folder.resolve("main." + program.extension()), program.source());
        assumeTrue(Stream.of("python3", "node", "gcc", "g++")
                .allMatch(tool -> Programs.onPath(tool).isPresent()));
        Path reports = folder.resolve("reports");
        JsonNode json = CheckProcess.run(file, "--time-limit=2", "--reports=" + reports);
        assertThat(CheckProcess.summaryOf(json)).as("check").isEqualTo(verdict.replace("NEEDS_FILE", "PASSED"));
        assertThat(spaced(Files.readString(reports.toFile().listFiles()[0].toPath())))
                .as("check")
                .contains(phrases);
    }

    /** Both must say each of the phrases. */
    private static Arguments row(String name, Submission program, String verdict, String... phrases) {
        return argumentSet(name, program, verdict, phrases.length == 0 ? new String[] {""} : phrases);
    }

    private static String spaced(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
