package snake.cli.check.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.cli.check.runner.CommandProgram;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;
import snake.solver.judge.run.RunEnding;

@EnabledOnOs(value = OS.LINUX, disabledReason = "Needs sh and /proc")
class ProcessRunnerIT {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @Test
    void feedsTheInputAndReturnsBothOutputsAndTheExitCode() {
        assertThat(run(AMPLE, "cat; echo oops >&2; exit 3"))
                .isEqualTo(new Execution(RunEnding.EXITED, 3, "input\n", "oops\n"));
    }

    @Test
    void givesTheInputAsAFileWhoseSizeIsKnown() {
        assertThat(run(AMPLE, "test -f /dev/stdin && stat -L -c %s /dev/stdin").output())
                .isEqualTo("6\n");
    }

    @Test
    void runsACommandInTheCurrentFolder() {
        assertThat(run(AMPLE, "cat pom.xml").output()).contains("<artifactId>snake-simulator<");
    }

    @Test
    void readsACommandsOutputInTheSystemsEncoding() {
        Platform windows = Platforms.windows(Map.of());
        windows.properties().setProperty("native.encoding", "MS949");
        List<String> printsCp949 = List.of("printf", "\\271\\354\\214\\143");

        assertThat(run(AMPLE, "printf '\\353\\261\\200'").output()).isEqualTo("뱀");
        try (ProcessRunner runner = ProcessRunner.open(windows, null, null)) {
            assertThat(new CommandProgram(printsCp949, runner).run("", AMPLE).output())
                    .isEqualTo("뱀똠");
        }
    }

    @Test
    void keepsBothEndsOfALongErrorOutputWithoutBlockingTheProgram() {
        Execution execution = run(AMPLE, "(echo first; yes | head -n 2000000; echo last) >&2; echo 9");

        assertThat(execution.output()).isEqualTo("9\n");
        assertThat(execution.errors())
                .startsWith("first\n")
                .endsWith("y\nlast\n")
                .hasSizeLessThan(20_000);
    }

    @ParameterizedTest
    @CsvSource({"sleep 60, OUT_OF_TIME", "yes, TOO_MUCH_OUTPUT", "true, EXITED"})
    void leavesNeitherChildrenNorOrphans(String lastCommand, RunEnding ending) {
        String script = "trap '' TERM; sleep 60 & echo $! >&2; (sleep 60 & echo $! >&2); echo $$ >&2; " + lastCommand;

        Execution execution = run(ending == RunEnding.OUT_OF_TIME ? Duration.ofSeconds(2) : AMPLE, script);

        assertThat(execution.ending()).isEqualTo(ending);
        assertThat(execution.errors().lines().filter(line -> line.matches("\\d+")))
                .hasSize(3)
                .noneMatch(Processes::isRunning);
    }

    @Test
    void endsAChildThatLeftTheSession() {
        Execution execution = run(AMPLE, "setsid sleep 60 & echo $! >&2; yes");

        assertThat(execution.errors().lines().limit(1)).hasSize(1).noneMatch(Processes::isRunning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Mac OS X   | ps           | `  2000000`                                       | OUT_OF_MEMORY
            Mac OS X   | ps           | `    20000`                                       | EXITED
            Windows 11 | tasklist.exe | "a.exe","1234","Console","1","2.000.000 K"        | OUT_OF_MEMORY
            Windows 11 | tasklist.exe | "a.exe","7654321","Console","1","20,000 K"        | EXITED
            """)
    void asksEachSystemsOwnToolForTheMemoryInUse(
            String system, String tool, String listing, RunEnding ending, @TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve(tool), "#!/bin/sh\necho '" + listing + "'\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        Platform platform = new Platform(Map.of("PATH", folder.toString()), new Properties());
        platform.properties().setProperty("os.name", system);
        String seconds = ending == RunEnding.EXITED ? "0.6" : "30";

        try (ProcessRunner runner = ProcessRunner.open(platform, null, null)) {
            assertThat(new CommandProgram(List.of("sleep", seconds), runner)
                            .run("", AMPLE)
                            .ending())
                    .isEqualTo(ending);
        }
    }

    @Test
    void saysWhyACommandDoesNotStart(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("a.py"), "print(9)");
        Path script = Files.writeString(folder.resolve("a.sh"), "#!/bin/sh\r\necho 9\r\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();

        assertThatThrownBy(() -> run(AMPLE, List.of("no-such-command"))).hasMessageStartingWith("command.notFound");
        assertThatThrownBy(() -> run(AMPLE, List.of("python3 a.py"))).hasMessageStartingWith("command.oneWord");
        assertThatThrownBy(() -> run(AMPLE, List.of(source.toString())))
                .hasMessageStartingWith("command.notExecutable");
        assertThatThrownBy(() -> run(AMPLE, List.of(script.toString())))
                .hasMessageStartingWith("command.noInterpreter");
        assertThat(StartFailure.of(script.toString(), Platforms.windows(Map.of())))
                .hasMessageStartingWith("command.notExecutable");
    }

    @Test
    void takesAProgramsOwnExitCode127ForACrash() {
        assertThat(run(AMPLE, "exit 127").exitCode()).isEqualTo(127);
    }

    @Test
    void deletesItsWorkspaceAndStartsNothingOnceClosed() {
        ProcessRunner runner = ProcessRunner.open(Platform.current(), null, null);
        Path folder = runner.workspace().newFolder();
        runner.close();

        assertThat(folder.getParent()).doesNotExist();
        assertThatThrownBy(() -> runner.compile(List.of("true"), folder)).isInstanceOf(CancellationException.class);
    }

    private static Execution run(Duration limit, String script) {
        return run(limit, List.of("sh", "-c", script));
    }

    private static Execution run(Duration limit, List<String> command) {
        try (ProcessRunner runner = ProcessRunner.open(Platform.current(), null, null)) {
            return new CommandProgram(command, runner).run("input\n", limit);
        }
    }
}
