package snake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.check.solutions.MistakenPrograms;
import snake.check.solutions.Source;
import snake.cli.process.Processes;

/** Runs the packaged jar as a solver would. */
class CheckIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @Test
    void printsTheReportThatTheManualShows() throws Exception {
        compile(MistakenPrograms.UNMARKED_START);

        Process check = start("C", "check", "--", JAVA, "-cp", ".", "Grid");

        String report = output(check);
        assertThat(check.waitFor()).isOne();
        assertThat(report).contains("[START_CELL_UNMARKED]");
        assertThat(Files.readString(Path.of("docs/check.md")).lines())
                .containsSequence(report.lines().toList());
    }

    @Test
    void passesARightProgramThatReadsAFileAndSaysSoInKorean() throws Exception {
        compile(Source.SETS.with("System.in", "new java.io.FileInputStream(\"input.txt\")"));
        Path input = Files.writeString(folder.resolve("input.txt"), "mine");

        Process check = start("ko_KR.UTF-8", "check", "--input-file", "input.txt", "--", JAVA, "-cp", ".", "Sets");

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

    private void compile(Source source) throws IOException {
        Path file = Files.writeString(folder.resolve(source.className() + ".java"), source.text());
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()))
                .isZero();
    }

    private Process start(String language, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(JAVA, "-jar", System.getProperty("snake.jar")));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("LC_ALL", language);
        return builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
