package snake.cli.check.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static snake.cli.support.Platforms.assumeInstalled;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.cli.check.Solutions;
import snake.cli.check.process.Execution;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.submission.Language;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import snake.cli.check.submission.Submissions;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;

class SourceCompilerIT {
    /** Ends in second 100, in the last column of the largest board. */
    private static final String GAME = "100\n0\n1\n200 L\n";

    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final ProcessRunner RUNNER = ProcessRunner.open(Platform.current(), null, null);
    private static final CpuScheduler CORES = new CpuScheduler(2);
    private static final SourceCompiler COMPILER = new SourceCompiler(RUNNER, CORES, List.of(), ContestLimits::of);

    @TempDir
    Path folder;

    @AfterAll
    static void cleanUp() {
        CORES.close();
        RUNNER.close();
    }

    @ParameterizedTest
    @CsvSource({
        "python3, snake.py, my snake.py, # coding: cp949, MS949",
        "python3, snake.py, queue.py, \uFEFF#, UTF-16LE",
        "node, snake.js, -my snake.JS, //, MS949",
        "gcc, snake.c, my snake.c, //, MS949",
        "g++, snake.c, my snake.cc, \uFEFF//, UTF-8",
        "java, Sets.java, 3190 snake.java, //, MS949",
        "java, Sets.java, Main.java, \uFEFF//, UTF-8"
    })
    void runsEachLanguageInAnyEncodingAndLeavesNothingBesideTheSource(
            String tool, String solution, String name, String comment, Charset charset) throws IOException {
        assumeInstalled(tool);
        Path file = Files.writeString(folder.resolve(name), comment + " 뱀 똠\n" + Solutions.of(solution), charset);

        Execution execution =
                COMPILER.compile(sourcesOf(file), RUNNER.workspace()).run(GAME, AMPLE);

        assertThat(execution.output().strip()).isEqualTo("100");
        assertThat(execution.sanitizerReport()).isNull();
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource({"MS949", "UTF-8", "UTF-16"})
    void readsKoreanNamesOfVariables(Charset charset) throws IOException {
        assumeInstalled("python3");
        Path file = Files.writeString(folder.resolve("a.py"), Solutions.of("snake.py", "time", "시간"), charset);

        assertThat(COMPILER.compile(sourcesOf(file), RUNNER.workspace())
                        .run(GAME, AMPLE)
                        .output()
                        .strip())
                .isEqualTo("100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"package week1.뱀;", "package java.week1;", "class Scratch { static void main(int n) {} }"})
    void findsTheMainClassInAnyPackage(String start) throws IOException {
        String imports = "import java.util.StringTokenizer;";
        String text = start.startsWith("package")
                ? start + Solutions.of("Sets.java")
                : Solutions.of("Sets.java", imports, imports + start);

        assertThat(run("homework.java", text).output().strip()).isEqualTo("100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            python3 | snake.py  | n = int  | import sys; sys.stdin = open('input.txt'); n = int
            python3 | snake.py  | n = int  | import sys; sys.stdin = open(f'in/{3190}.dat'); n = int
            python3 | snake.py  | n = int  | import sys; sys.stdin = open('../../data/a.txt'); n = int
            node    | snake.js  | "/dev/stdin" | __dirname + "/example.txt"
            gcc     | snake.c   | int n,   | freopen("in", "r", stdin); int n,
            java    | Sets.java | System.in | new java.io.FileInputStream("src/" + 3190 + ".txt")
            """)
    void givesTheInputUnderTheRelativeNameThatASourceOpens(
            String tool, String solution, String code, String replacement) throws IOException {
        assumeInstalled(tool);
        Path mine = Files.writeString(folder.resolve("input.txt"), "mine");

        SourceProgram program = compile(solution, Solutions.of(solution, code, replacement));

        assertThat(program.run(GAME, AMPLE).output().strip()).isNotEqualTo("100");
        assertThat(program.withInputFiles().run(GAME, AMPLE).output().strip()).isEqualTo("100");
        assertThat(mine).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            node    | snake.js | /dev/stdin | dev/stdin
            node    | snake.js | /dev/stdin | ../../dev/stdin
            python3 | snake.py | n = int    | import sys; sys.stdin = open('./dev/stdin'); n = int
            """)
    void takesARelativeDevStdinForStandardInput(String tool, String solution, String code, String replacement)
            throws IOException {
        assumeInstalled(tool);

        SourceProgram program = compile(solution, Solutions.of(solution, code, replacement));

        assertThat(program.run(GAME, AMPLE).output().strip()).isEqualTo("100");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Node's stack is fixed there")
    void givesNodeAJudgesStack() throws IOException {
        assumeInstalled("node");

        assertThat(run("a.js", "const f = (n) => (n === 0 ? 0 : 1 + f(n - 1)); console.log(f(200000));")
                        .output())
                .isEqualTo("200000\n");
    }

    @Test
    void quotesTheLineOfAJavaCrash() throws IOException {
        String text = "class A {\n  public static void main(String[] a) {\n    Integer.parseInt(\"x\");\n  }\n}";

        assertThat(run("my a.java", text).crashLine()).isEqualTo("my a.java:3: Integer.parseInt(\"x\");");
    }

    @Test
    void givesEachRunANewFolderAndNoticesAnAnswerLeftInIt() throws IOException {
        assumeInstalled("python3");
        SourceProgram program = compile("a.py", "name = 'answer'; print(100, file=open(name, 'x'))");

        assertThat(List.of(program.run(GAME, AMPLE), program.run(GAME, AMPLE)))
                .allMatch(execution -> execution.succeeded() && execution.answerIsInAFile());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            python3 | bad one.py   | while True      | "bad one.py", line 2
            node    | bad one.js   | let let = 1;    | bad one.js:2
            gcc     | bad one.c    | int x = ;       | bad one.c:2:
            java    | bad one.java | class A { x }   | bad one.java:2:
            java    | bad one.java | class A { int x = ""; } | bad one.java:2:
            """)
    void showsACompileErrorUnderTheSourcesOwnName(String tool, String name, String code, String place) {
        assumeInstalled(tool);

        assertThatExceptionOfType(CompileException.class)
                .isThrownBy(() -> compile(name, "\n" + code + "\n"))
                .withMessageContaining(place)
                .withMessageNotContainingAny("snake-check", "-Wno-");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int apple[101][101]; | int apple[100][100];  | a.cpp:30: index 100 out of bounds
            printf(              | int *p = new int[n]; p[n] = 1; printf( | a.cpp:38: AddressSanitizer: heap-buffer-overflow
            scanf(" %c", &turn[time]); | char *side = new char; scanf("%s", side); turn[time] = *side; | a.cpp:19: AddressSanitizer
            """)
    void givesTheLineOfAFaultThatLeavesTheAnswerRight(String code, String replacement, String report)
            throws IOException {
        assumeInstalled("g++");
        SourceProgram program = compile("a.cpp", Solutions.of("snake.c", code, replacement));
        assumeFalse(program.lacksSanitizers());

        Execution execution = program.run(GAME, AMPLE);

        assertThat(execution.output().strip()).isEqualTo("100");
        assertThat(execution.sanitizerReport()).startsWith(report);
    }

    @Test
    void givesTheLineOfAMissingReturnWhateverTheOptimizerMakesOfIt() throws IOException {
        assumeInstalled("g++");
        SourceProgram program =
                compile("a.cpp", "int cells[2];\nint clear() { cells[0] = 0; }\nint main() { clear(); }");
        assumeFalse(program.lacksSanitizers());

        assertThat(program.run(GAME, AMPLE).sanitizerReport()).startsWith("a.cpp:2: execution reached the end");
    }

    @Test
    void passesALeakAndALargeLocalArray() throws IOException {
        assumeInstalled("gcc");
        String greedy = "volatile char local[20 << 20]; local[0] = malloc(8) != 0; int n,";

        Execution execution = run("a.c", Solutions.of("snake.c", "int n,", greedy));

        assertThat(execution.output().strip()).isEqualTo("100");
        assertThat(execution.sanitizerReport()).isNull();
    }

    @Test
    void passesRecursionThatIsTooDeepOnlyForTheSanitizedBuild() throws IOException {
        assumeInstalled("gcc");

        Execution execution = run("a.c", """
                int sum;
                void down(int n) { int a[2] = {n, n}; volatile int *p = a; if (n) down(n - 1); sum ^= p[1]; }
                int main(void) { down(3000000); return 0; }
                """);

        assertThat(execution.succeeded()).isTrue();
        assertThat(execution.sanitizerReport()).isNull();
    }

    @Test
    void leavesOutCodeForHomeAndPassesOverAPause() throws IOException {
        assumeInstalled("gcc");
        String atHome = "#ifndef BOJ\nputs(\"at home\");\n#endif\nint n,";

        Execution execution =
                run("a.c", Solutions.of("snake.c", "    int n,", atHome, "return 0;", "system(\"pause\");"));

        assertThat(execution.output().strip()).isEqualTo("100");
        assertThat(execution.succeeded()).isTrue();
    }

    @Test
    void takesASanitizerThatCannotStartForNoFault() {
        String errors = "==7==ERROR: AddressSanitizer: SEGV on unknown address\n    <empty stack>\n";

        assertThat(Sanitizers.summarize(errors, new Sources(Language.C, List.of(new SourceFile("a.c", "a.c", "")))))
                .isNull();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Stands Windows in with sh")
    void onWindowsPassesOverTheStoresPythonAndDoesWithoutSanitizersAndDevStdin() throws IOException {
        List.of("python3", "node", "gcc").forEach(Platforms::assumeInstalled);
        tool("python3.exe", "echo 'Python was not found' >&2; exit 49");
        // Like the Store's alias it is no regular file, and so is tried. Unlike a working one, it cannot be started.
        Path alias = Files.createSymbolicLink(folder.resolve("python.exe"), folder.resolve("nowhere"));
        assertThat(Platforms.windows(Map.of("PATH", folder.toString())).findOnPath("python"))
                .containsExactly(alias);
        tool("py.exe", "exec python3 \"$@\"");
        tool(
                "node.exe",
                "[ \"$1\" = -e ] && exec printf %s \"$0\"; ! grep -qs /dev/stdin submitted.js && exec node \"$@\"");
        tool(
                "gcc.exe",
                "case \"$*\" in *-fsanitize*) exit 1;; *-Wl,--stack,*) exec gcc -w submitted.c -o plain.exe;; esac");
        try (ProcessRunner windows =
                ProcessRunner.open(Platforms.windows(Map.of("PATH", folder.toString())), null, null)) {
            for (String name : List.of("snake.py", "snake.js", "snake.c")) {
                Path file = Files.writeString(folder.resolve(name), Solutions.of(name));

                SourceProgram program = new SourceCompiler(windows, CORES, List.of(), ContestLimits::of)
                        .compile(sourcesOf(file), RUNNER.workspace());

                assertThat(program.run(GAME, AMPLE).output()).isEqualTo("100\n");
                assertThat(program.lacksSanitizers()).isEqualTo(name.endsWith(".c"));
            }
        }
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Execution run(String name, String text) throws IOException {
        return compile(name, text).run(GAME, AMPLE);
    }

    private SourceProgram compile(String name, String text) throws IOException {
        return COMPILER.compile(sourcesOf(Files.writeString(folder.resolve(name), text, UTF_8)), RUNNER.workspace());
    }

    private static Sources sourcesOf(Path file) {
        return Submissions.read(file, RUNNER.workspace());
    }
}
