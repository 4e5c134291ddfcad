package snake.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import snake.cli.Commands;
import snake.cli.check.submission.Language;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;
import snake.cli.support.Terminal;
import snake.solver.judge.run.ResourceLimits;

class CheckOptionsTest {
    @TempDir
    Path folder;

    @Test
    void leavesACommandsOwnArgumentsAlone() {
        CheckOptions options = parse("--seed=4", "java", "--help", "@args", "--json");

        assertThat(options.targets.command()).containsExactly("java", "--help", "@args", "--json");
        assertThat(options.suite.seed).isEqualTo(4);
        assertThat(parse("python3", "a.py").checksCommand()).isTrue();
    }

    @Test
    void takesOptionsAfterFilesToo() {
        CheckOptions options = parse("a.py", "--json", "B.JAVA", "--seed", "4");

        assertThat(options.checksCommand()).isFalse();
        assertThat(options.targets.paths()).containsExactly(Path.of("a.py"), Path.of("B.JAVA"));
        assertThat(options.json).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"C, 1, 128", "CPP, 1, 128", "JAVA, 3, 272", "PYTHON, 5, 288", "JAVASCRIPT, 5, 256"})
    void eachOptionReplacesItsOwnLimitOfTheContest(Language language, long seconds, int mib) {
        assertThat(parse("a.c").limitsOf(language))
                .isEqualTo(ResourceLimits.ofCpuTime(Duration.ofSeconds(seconds), mib));
        assertThat(parse("--time-limit=0.5", "a.c").limitsOf(language))
                .isEqualTo(new ResourceLimits(Duration.ofMillis(500), mib, Duration.ofMillis(2500), 1024));
        assertThat(parse("--memory-limit=2048", "a.c").limitsOf(language))
                .extracting(ResourceLimits::cpuTime, ResourceLimits::memoryMib, ResourceLimits::stopMemoryMib)
                .containsExactly(Duration.ofSeconds(seconds), 2048, 2048);
    }

    @Test
    void givesACommandFiveSecondsOnTheClockAndAGibibyte() {
        assertThat(parse("--", "./a.out").limitsOfCommand())
                .isEqualTo(new ResourceLimits(null, 1024, Duration.ofSeconds(5), 1024));
    }

    @Test
    void givesCsvTheNextWordOnlyIfItNamesACsvFile() {
        assertThat(parse("--csv", "src").csvFile).hasToString("");
        assertThat(parse("src", "--csv").csvFile).hasToString("");
        assertThat(parse("--csv", "marks.csv", "src").csvFile).hasToString("marks.csv");
        assertThat(parse("--csv=marks", "src").csvFile).hasToString("marks");
    }

    @Test
    void takesNoScriptForExecutableOnWindowsThoughTheJdkDoes() throws IOException {
        String script = executable(folder.resolve("a.py"));
        executable(folder.resolve("gcc.exe"));
        Platform windows = Platforms.windows(Map.of("PATH", "nowhere;" + folder));

        assertThat(parse(windows, "--", script).checksCommand()).isFalse();
        assertThat(windows.findOnPath("gcc")).containsExactly(folder.resolve("gcc.exe"));
    }

    static String executable(Path file) throws IOException {
        Files.writeString(file, "#!/bin/sh\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file.toString();
    }

    static CheckOptions parse(String... arguments) {
        return parse(Platform.current(), arguments);
    }

    static CheckOptions parse(Platform platform, String... arguments) {
        CommandLine jar = Commands.commandLine(Terminal.of(System.in, System.out, System.err, platform));
        jar.parseArgs(Stream.concat(Stream.of("check"), Stream.of(arguments)).toArray(String[]::new));
        return jar.getSubcommands().get("check").<CheckCommand>getCommand().options;
    }
}
