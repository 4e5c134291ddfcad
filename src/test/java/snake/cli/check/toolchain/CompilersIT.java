package snake.cli.check.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static snake.cli.support.Platforms.assumeInstalled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.cli.check.Solutions;
import snake.cli.check.process.Execution;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.submission.Submissions;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/** Programs that a judge accepts, under the compilers that solvers have. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Stands compilers in with sh")
class CompilersIT {
    private static final String NO_APPLES = "100\n0\n1\n200 L\n";
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    private final CpuScheduler cores = new CpuScheduler(2);
    private ProcessRunner runner;
    private SourceCompiler compiler;

    @BeforeEach
    void seeOnlyTheToolsOfTheTest() {
        runner =
                ProcessRunner.open(new Platform(Map.of("PATH", folder.toString()), System.getProperties()), null, null);
        compiler = new SourceCompiler(runner, cores, List.of(), ContestLimits::of);
    }

    @AfterEach
    void cleanUp() {
        cores.close();
        runner.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gcc", "clang", "gcc-14"})
    void compilesTheCThatOnlyEarnedWarningsOnAJudge(String name) throws IOException {
        tool("gcc", "exec " + installed(name) + " \"$@\"");

        assertPasses(
                "a.c",
                Solutions.of(
                        "snake.c",
                        "#include <stdlib.h>",
                        "#include <string.h>\nint nothing() { return; }",
                        "int main(void)",
                        "main()",
                        "    while (count-- > 0) {\n        scanf(\"%d %d\"",
                        "    int apples[count][2]; memset(count ? apples : 0, 0, count);\n    while (count-- > 0) {\n        scanf(\"%d %d\"",
                        "int down = 0,",
                        "long *loose = &n; int number = loose; int down = abs(0),"));
    }

    @ParameterizedTest
    @CsvSource({"g++, ''", "clang++, -stdlib=libc++", "g++-14, ''"})
    void compilesTheCppOfAJudgesGcc(String name, String options) throws IOException {
        tool("g++", "exec " + installed(name) + " " + options + " \"$@\"");

        assertPasses(
                "a.cpp",
                Solutions.of(
                        "snake.c",
                        "#include <stdio.h>",
                        "#include <bits/stdc++.h>\nusing namespace std;\nint size; struct P { int a, b; };",
                        "int down = 0,",
                        "long long wide = size; vector<P> v; v.push_back({wide, wide}); delete new int[2]; register int down = 0,"));
    }

    @Test
    void compilesTwoExtensionsOfGccWithClang() throws IOException {
        tool("g++", "exec " + installed("clang++") + " \"$@\"");

        assertPasses(
                "a.cpp",
                Solutions.of(
                        "snake.c",
                        "int main(void)",
                        "main()",
                        "int entered[101][101];",
                        "",
                        "int down = 0,",
                        "int entered[n + 1][n + 1] = {0, }; int down = 0,"));
    }

    @ParameterizedTest
    @CsvSource({"g++, ''", "clang++, -stdlib=libc++"})
    void compilesAGlobalNamedAsAnAlgorithmOnlyWhereGccDoes(String name, String options) throws IOException {
        tool("g++", "exec " + installed(name) + " " + options + " \"$@\"");
        String start = "#include <iostream>\nusing namespace std;\nint count;";
        String source = Solutions.of("snake.c", "#include <stdlib.h>", start, "n, count,", "n,");

        assertPasses("a.cpp", source);
        assertThatExceptionOfType(CompileException.class)
                .isThrownBy(() -> compile("b.cpp", "#include <algorithm>\n" + source))
                .withMessageContaining("ambiguous");
    }

    @ParameterizedTest
    @CsvSource({"g++, ''", "clang++, -stdlib=libc++"})
    void catchesTheFrontOfAnEmptyQueueAndAnIndexPastAVector(String name, String options) throws IOException {
        tool("g++", "exec " + installed(name) + " " + options + " \"$@\"");
        SourceProgram program = compile("a.cpp", """
                #include <bits/stdc++.h>
                int main() {
                    std::queue<int> turns; turns.push(1); turns.pop();
                    std::vector<int> cells{1, 2}; cells.pop_back();
                    if (getchar() == 'q') return turns.front() * 0;
                    return cells[1] * 0;
                }
                """);

        assertThat(program.run("q", AMPLE).sanitizerReport()).startsWith("a.cpp:5: ");
        assertThat(program.run("v", AMPLE).sanitizerReport()).startsWith("a.cpp:6: ");
    }

    @Test
    void showsTheProgramsErrorsThoughAnOldCompilerRefusesAStandard() throws IOException {
        String refusal = "case \"$*\" in *-std=gnu++2*) echo 'g++: error: unrecognized option' >&2; exit 1;; esac; ";
        tool("g++", refusal + "exec " + installed("g++") + " \"$@\"");

        assertThatExceptionOfType(CompileException.class)
                .isThrownBy(() -> compile("a.cpp", "int main() {\n  first = 1;\n  second = 2;\n}"))
                .withMessageContainingAll("first", "second");
    }

    @Test
    void showsOnlyTheErrorsThatEveryStandardFinds() throws IOException {
        tool("g++", "exec " + installed("g++") + " \"$@\"");

        assertThatExceptionOfType(CompileException.class)
                .isThrownBy(() -> compile(
                        "a.cpp", "#include <array>\nusing namespace std;\nint size;\nint main() { size = typo; }"))
                .withMessageContaining("typo")
                .withMessageNotContaining("ambiguous");
    }

    @ParameterizedTest
    @CsvSource({"gcc, snake.c, a.c", "g++, snake.c, a.cpp", "node, snake.js, a.js", "python3, snake.py, a.py"})
    void blamesAToolThatIsOnlyAStub(String name, String solution, String file) throws IOException {
        tool(name, "echo 'xcode-select: note: No developer tools were found' >&2; exit 1");

        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> compile(file, Solutions.of(solution)))
                .withMessageContainingAll("source.brokenTool", name, "No developer tools");
    }

    @Test
    void passesOverAStubForACompilerThatWorks() throws IOException {
        tool("gcc", "exit 0");
        tool("cc", "exec " + installed("gcc") + " \"$@\"");

        assertPasses("a.c", Solutions.of("snake.c"));
    }

    @Test
    void noticesSanitizersThatCompileAndDoNotRun() throws IOException {
        tool(
                "gcc",
                installed("gcc")
                        + " \"$@\" && case \"$*\" in *-fsanitize=*) printf '#!/bin/sh\\nexit 1' >sanitized.exe;; esac");

        assertThat(compile("a.c", Solutions.of("snake.c")).lacksSanitizers()).isTrue();
    }

    private void assertPasses(String name, String text) throws IOException {
        SourceProgram program = compile(name, text);
        Execution execution = program.run(NO_APPLES, AMPLE);

        assertThat(execution.succeeded()).isTrue();
        assertThat(execution.output()).isEqualTo("100\n");
        assertThat(execution.sanitizerReport()).isNull();
        assertThat(program.lacksSanitizers()).isFalse();
    }

    private static Path installed(String name) {
        assumeInstalled(name);
        return Platform.current().findOnPath(name).findFirst().orElseThrow();
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private SourceProgram compile(String name, String text) throws IOException {
        return compiler.compile(
                Submissions.read(Files.writeString(folder.resolve(name), text), runner.workspace()),
                runner.workspace());
    }
}
