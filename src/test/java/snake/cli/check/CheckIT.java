package snake.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static snake.Jvm.JAVA;
import static snake.cli.support.Platforms.assumeInstalled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.Jvm;
import snake.Samples;
import snake.cli.check.process.Processes;
import snake.cli.check.submission.SourceFinder;
import snake.solver.diagnosis.solutions.Source;

/** Runs the packaged jar as a solver would. */
class CheckIT {
    @TempDir
    Path folder;

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs /dev/full")
    void failsOnAFullDiskButNotWhenItsReaderHasSeenEnough() throws Exception {
        String play = "echo '1000000 0 0' | \"$0\" -Xmx256m -jar \"$1\" play";

        assertThat(bash(play + " >/dev/full; echo $?"))
                .contains("The disk may be full")
                .endsWith("2\n");
        assertThat(bash(play + " --trace | head -n 1; echo ${PIPESTATUS[1]}")).isEqualTo("0 1 1 EAST 1 START\n0\n");
    }

    private static String bash(String script) throws IOException {
        Process shell = new ProcessBuilder("bash", "-c", script, JAVA, Jvm.serviceJar())
                .redirectErrorStream(true)
                .start();
        return new String(shell.getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void printsTheReportThatTheManualShows() throws Exception {
        assumeInstalled("python3");
        assumeInstalled("time");
        Files.writeString(folder.resolve("solution.py"), Solutions.of("snake.py", "{(1, 1)}", "set()"));

        Process check = start("C", "check", "solution.py");

        String report = output(check);
        assertThat(check.waitFor()).isOne();
        assertThat(report).contains("[START_CELL_UNMARKED]");
        assertThat(withoutCounts(Files.readString(Path.of("docs/find-your-bug.md"))))
                .contains(withoutCounts(report));
    }

    @Test
    void passesARightProgramThatReadsAFileAndSaysSoInKorean() throws Exception {
        compile(Source.SETS.with("System.in", "new java.io.FileInputStream(\"input.txt\")"));
        Path input = Files.writeString(folder.resolve("input.txt"), "mine");
        Files.writeString(folder.resolve("game"), Samples.TEXT);

        Process check = start(
                "ko_KR.UTF-8", "check", "--case=game", "--input-file", "input.txt", "--", JAVA, "-cp", ".", "Sets");

        assertThat(output(check)).startsWith("통과");
        assertThat(check.waitFor()).isZero();
        assertThat(input).hasContent("mine");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs sh and /proc")
    void endsTheProgramAndRestoresTheFileWhenItIsInterrupted() throws Exception {
        Path input = Files.writeString(folder.resolve("input.txt"), "mine");
        Path pids = folder.resolve("pids");
        String script = "(sleep 100 & echo $! > new); echo $$ >> new; mv new pids; exec sleep 100";
        Process check = start("C", "check", "--time-limit=100", "--input-file=input.txt", "sh", "-c", script);

        try {
            await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(pids));
            assertThat(Files.readAllLines(pids)).hasSize(2).allMatch(Processes::isRunning);
        } finally {
            check.toHandle().destroy();
        }

        assertThat(output(check)).isEmpty();
        assertThat(check.waitFor()).isGreaterThan(128);
        assertThat(Files.readAllLines(pids)).noneMatch(Processes::isRunning);
        assertThat(input).hasContent("mine");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs sh")
    void twoChecksTakeTurnsAtAnInputFileThatDoesNotExistYet() throws Exception {
        Files.writeString(folder.resolve("one"), "5 0 1 9 L");
        Files.writeString(folder.resolve("two"), "7 0 1 9 L");
        String printSize = "head -n 1 input.txt";
        String hold = "touch started; until [ -e go ]; do sleep 0.1; done; " + printSize;

        Process first =
                start("C", "check", "--time-limit=100", "--case=one", "--input-file=input.txt", "sh", "-c", hold);
        await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(folder.resolve("started")));
        Process second = builder("C", "check", "--case=two", "--input-file=./input.txt", "sh", "-c", printSize)
                .start();
        String waiting = second.errorReader(UTF_8).readLine();
        Files.createFile(folder.resolve("go"));

        assertThat(waiting).startsWith("Waiting for another check");
        assertThat(first.waitFor()).isZero();
        assertThat(second.waitFor()).isZero();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("one", "two", "started", "go");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs LD_PRELOAD")
    void findsAFaultBehindAPreloadedLibrary() throws Exception {
        assumeInstalled("gcc");
        Files.writeString(
                folder.resolve("a.c"), Solutions.of("snake.c", "printf(", "((int *) malloc(n))[n] = 1; printf("));
        Files.writeString(folder.resolve("game"), Samples.TEXT);
        ProcessBuilder check = builder("C", "check", "--case", "game", "a.c");
        check.environment().put("LD_PRELOAD", "libm.so.6");

        assertThat(output(check.start())).contains("a.c:38: AddressSanitizer");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs /proc")
    void stopsAProgramThatKeepsAllocating() throws Exception {
        assumeInstalled("python3");
        Files.writeString(folder.resolve("a.py"), "kept = [b'x' * (1 << 20) for _ in range(1500)]\nwhile True: pass");
        Files.writeString(folder.resolve("game"), Samples.TEXT);

        assertThat(output(start("C", "check", "--time-limit=60", "--case", "game", "a.py")))
                .contains("More than 1024 MiB of memory");
    }

    @Test
    void passesARightNodeProgramThoughColourIsForced() throws Exception {
        assumeInstalled("node");
        Files.writeString(folder.resolve("a.js"), Solutions.of("snake.js", "\"/dev/stdin\"", "0"));
        Files.writeString(folder.resolve("game"), Samples.TEXT);
        ProcessBuilder check = builder("C", "check", "--case", "game", "node", "a.js");
        check.environment().put("FORCE_COLOR", "1");

        assertThat(output(check.start())).startsWith("PASSED");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs sh")
    void checksASourceWithAKoreanNameUnderAnyLocale() throws Exception {
        Files.writeString(folder.resolve("game"), Samples.TEXT);
        Files.writeString(folder.resolve("a"), "package 숙제;" + Solutions.of("Sets.java", "Sets", "뱀"));
        // This JVM's own locale may not be able to name the file.
        String rename = "mv a \"$(printf '\\353\\261\\200 1.java')\"";
        assertThat(new ProcessBuilder("sh", "-c", rename)
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();

        for (String locale : List.of("C", "C.UTF-8")) {
            assertThat(output(start(locale, "check", "--case", "game", "."))).containsPattern("뱀 1.java +1/1");
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs sh")
    void keepsAStudentsKoreanNameUnderAnyLocale() throws Exception {
        String makeClass = "mkdir -p class/lee \"class/$(printf '\\353\\261\\200')\"";
        assertThat(new ProcessBuilder("sh", "-c", makeClass)
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();

        assertThat(output(start("C", "check", "--students", "class", "--reports", "reports")))
                .containsPattern("뱀 +- +Not checked");
        assertThat(SourceFinder.entriesOf(folder.resolve("reports")).stream().map(SourceFinder::displayName))
                .anyMatch(name -> name.endsWith("/뱀.txt"));
    }

    /** How many games were tried, and what they took, may change without outdating the manual. */
    private static String withoutCounts(String report) {
        return report.replaceAll("\\s+", " ")
                .replaceAll("[\\d.]+ (s of CPU time|MiB) \\([\\w-]+\\)", "N $1")
                .replaceAll("\\b(in|of) \\d+", "$1 N");
    }

    private void compile(Source source) throws IOException {
        Path file = Files.writeString(folder.resolve(source.className() + ".java"), source.text());
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()))
                .isZero();
    }

    private Process start(String language, String... arguments) throws IOException {
        return builder(language, arguments)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private ProcessBuilder builder(String language, String... arguments) {
        ProcessBuilder builder = Jvm.with("-jar", Jvm.serviceJar()).directory(folder.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().put("LC_ALL", language);
        return builder;
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
