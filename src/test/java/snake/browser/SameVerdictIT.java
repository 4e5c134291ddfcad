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

/** The page and {@code check} on the same sources, which read their input in the ways that public solutions do. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class SameVerdictIT {
    private static final String READS_DEV_STDIN = "require(\"fs\").readFileSync(\"/dev/stdin\", \"utf8\")";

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
                argumentSet(
                        "Python with open(0), and exit in the middle",
                        PYTHON.after("input = iter(open(0).read().splitlines()).__next__")
                                .with("print(time)", "print(time)\nexit()\nprint(0)"),
                        "PASSED"),
                argumentSet(
                        "Python with sys.stdin from a file, and debug prints",
                        PYTHON.after("import sys\nsys.stdin = open('../뱀 input.txt')\ninput = sys.stdin.readline")
                                .with("time += 1", "time += 1\n    print('at', row, col)"),
                        "EXTRA_OUTPUT"),
                argumentSet("Python with a known mistake", Submission.WRONG_PYTHON, "START_CELL_UNMARKED"),
                argumentSet(
                        "Python that recurses too deep for its own limit",
                        PYTHON.after("count = lambda n: n and 1 + count(n - 1)").with("(time)\n", "(count(time))\n"),
                        "CRASH"),
                argumentSet(
                        "JavaScript with readline, and exit in the middle",
                        JAVASCRIPT
                                .with("const lines = " + READS_DEV_STDIN + ".trim().split(\"\\n\");", """
                                        const lines = [];
                                        require("readline").createInterface({ input: process.stdin })
                                          .on("line", (line) => lines.push(line)).on("close", () => {""")
                                .with("log(time);", "log(time); process.exit(); console.log(0); });"),
                        "PASSED"),
                argumentSet(
                        "JavaScript with descriptor 0, that fails in an async function",
                        JAVASCRIPT
                                .with(READS_DEV_STDIN, "require('fs').readFileSync(0).toString()")
                                .with("log(time);", "log(time); (async () => null.x)();"),
                        "CRASH"),
                argumentSet(
                        "old C with freopen, and exit in the middle",
                        C.with("#include <stdlib.h>", "")
                                .with("int main(void) {", "main() { freopen(\"in.txt\", \"r\", stdin);")
                                .with("return 0;", "exit(abs(0)); puts(\"0\");"),
                        "PASSED"),
                argumentSet(
                        "C that reads a letter as a string",
                        C.with(
                                "scanf(\" %c\", &turn[time]);",
                                "char *side = malloc(1); scanf(\"%s\", side); turn[time] = *side;"),
                        "UNDEFINED_BEHAVIOR"),
                argumentSet(
                        "C++ with bits/stdc++.h, narrowing and an empty array",
                        CPP.with("<iostream>", "<bits/stdc++.h>")
                                .with("&n, &count);", "&n, &count); int spots[count][2]; vector<char> marks{n, n};"),
                        "PASSED"),
                argumentSet(
                        "C++14 with a global named size",
                        CPP.with("char turn", "int size;\nchar turn").with("row = col = 1;", "row = col = size = 1;"),
                        "PASSED"),
                argumentSet(
                        "C++ with too short a vector",
                        CPP.with("char turn[10001];", "vector<char> turn(10000);"),
                        "UNDEFINED_BEHAVIOR"),
                argumentSet("C++ that does not compile", CPP.with("row += down;", "row += up;"), "COMPILE_ERROR"));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void bothGiveTheVerdict(Submission program, String verdict, @TempDir Path folder) throws Exception {
        assertThat(PageRunner.summaryOf(page.check(program))).as("the page").isEqualTo(verdict);

        Path file = Files.writeString(folder.resolve("main." + program.extension()), program.source());
        assumeTrue(Stream.of("python3", "node", "gcc", "g++")
                .allMatch(tool -> Programs.onPath(tool).isPresent()));
        assertThat(CheckProcess.summaryOf(CheckProcess.run(file))).as("check").isEqualTo(verdict);
    }
}
