package snake.cli.check.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snake.cli.support.Platforms.assumeInstalled;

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
import snake.solver.judge.run.ResourceLimits;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.RunUsage;

@EnabledOnOs(value = OS.LINUX, disabledReason = "Needs sh and /proc")
class ProcessRunnerIT {
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final ResourceLimits LIMITS = ResourceLimits.ofWallTime(AMPLE, 1024);

    @Test
    void feedsTheInputAndReturnsBothOutputsAndTheExitCode() {
        assertThat(run(AMPLE, "cat; echo oops >&2; exit 3").withUsage(RunUsage.NOT_MEASURED))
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
            assertThat(new CommandProgram(printsCp949, LIMITS, runner)
                            .run("", AMPLE)
                            .output())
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
            assertThat(new CommandProgram(List.of("sleep", seconds), LIMITS, runner)
                            .run("", AMPLE)
                            .ending())
                    .isEqualTo(ending);
        }
    }

    @Test
    void takesNoFiguresFromTheProgramItself() {
        assumeInstalled("time");
        String forged = "[usage: 9.00 user 0.00 sys 1 KiB]\n";

        Execution execution = run(AMPLE, "printf '%s' >&2; printf half >&2; kill -SEGV $$".formatted(forged));

        assertThat(execution.errors()).isEqualTo(forged + "half");
        assertThat(execution.exitCode()).isEqualTo(139);
        assertThat(execution.usage().exact()).isTrue();
        assertThat(execution.usage().memoryKib()).isGreaterThan(100);
    }

    @Test
    void countsTheTimeOfAChildThatNobodyWaitsFor() {
        String script = "sh -c 'ulimit -t 5; while :; do :; done' & exec sleep 2";

        assertThat(run(AMPLE, script).usage().cpuTime()).isGreaterThan(Duration.ofMillis(50));
    }

    @Test
    void readsTheTimeCommandOfAMac(@TempDir Path folder) throws IOException {
        Path time = Files.writeString(folder.resolve("time"), """
                #!/bin/sh
                [ "$1" = -l ] || { echo "time: illegal option" >&2; exit 1; }
                shift 2; "$@"
                printf '%12s real %12s user %12s sys\\n' 2,00 1,20 0,05 >&2
                printf '%20s  %s\\n' 31457280 'maximum resident set size' 7 'page faults' 9 'peak memory footprint' >&2
                """);
        assertThat(time.toFile().setExecutable(true)).isTrue();

        Execution execution = runWithToolsIn(folder, "echo oops >&2");

        assertThat(execution.errors()).isEqualTo("oops\n");
        assertThat(execution.usage()).isEqualTo(new RunUsage(Duration.ofMillis(1250), 30_720, true));
    }

    @Test
    void samplesAProgramWhereThereIsNoTimeCommand(@TempDir Path folder) {
        RunUsage usage =
                runWithToolsIn(folder, "ulimit -t 1; while :; do :; done").usage();

        assertThat(usage.exact()).isFalse();
        assertThat(usage.cpuTime()).isPositive();
        assertThat(usage.memoryKib()).isPositive();
    }

    @Test
    void letsAProgramThatWaitsForACoreRunOnUnlessItIsJudgedByTheClock() {
        assumeInstalled("python3");
        // The program gets a quarter of a core, as on a busy machine, and needs longer than the limit on the clock.
        List<String> slowed = List.of("python3", "-c", """
                import time
                end = time.monotonic() + 3
                while time.monotonic() < end:
                    busy = time.process_time() + 0.01
                    while time.process_time() < busy:
                        pass
                    time.sleep(0.03)
                """);
        Duration limit = Duration.ofSeconds(2);

        try (ProcessRunner runner = ProcessRunner.open(Platform.current(), null, null)) {
            assertThat(new CommandProgram(slowed, ResourceLimits.ofCpuTime(limit, 128), runner)
                            .run("", limit)
                            .ending())
                    .isEqualTo(RunEnding.EXITED);
        }
        assertThat(run(limit, slowed).ending()).isEqualTo(RunEnding.OUT_OF_TIME);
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

    private static Execution runWithToolsIn(Path folder, String script) {
        Platform platform = new Platform(Map.of("PATH", folder.toString()), System.getProperties());
        try (ProcessRunner runner = ProcessRunner.open(platform, null, null)) {
            return new CommandProgram(List.of("sh", "-c", script), LIMITS, runner).run("", AMPLE);
        }
    }

    private static Execution run(Duration limit, String script) {
        return run(limit, List.of("sh", "-c", script));
    }

    private static Execution run(Duration limit, List<String> command) {
        try (ProcessRunner runner = ProcessRunner.open(Platform.current(), null, null)) {
            return new CommandProgram(command, LIMITS, runner).run("input\n", limit);
        }
    }
}
