package snake.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.submission.Submissions.write;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Samples;
import snake.cli.process.Platform;
import snake.cli.process.Platforms;

/** Submissions that reach for what is not theirs. Each is right only if it finds nothing. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Needs bubblewrap")
class SandboxIT {
    private static final String RIGHT = Solutions.of("snake.py");

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheCase() throws IOException {
        List.of("python3", "gcc", "bwrap").forEach(Platforms::assumeInstalled);
        write(folder, "case.txt", Samples.TEXT, "teacher/secret.txt", "top secret");
    }

    @Test
    void aSubmissionSeesNothingOfTheTeachersOrOfOtherStudents() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            Map<String, String> probes = Map.of(
                    "environment",
                            "assert all(b'HOME=%s\\0' not in open(f, 'rb').read() for f in glob.glob('/proc/self/environ') + glob.glob('/proc/1/environ') if os.access(f, os.R_OK))"
                                    .formatted(System.getenv("HOME")),
                    "file", "assert not os.path.exists('%s')".formatted(folder.resolve("teacher/secret.txt")),
                    "others", "assert not os.path.exists('%s')".formatted(folder.resolve("class")),
                    "network", "assert socket.socket().connect_ex(('127.0.0.1', %d))".formatted(server.getLocalPort()),
                    "writes",
                            "assert not any(os.access(f, os.W_OK) for f in ['/', '/tmp', '/usr', '/dev', '/dev/shm', sys.prefix + '/lib'])",
                    "room", "assert shutil.disk_usage('.').total <= 64 << 20");
            for (Map.Entry<String, String> probe : probes.entrySet()) {
                write(
                        folder,
                        "class/" + probe.getKey() + ".py",
                        "import glob, os, shutil, socket, sys\n" + probe.getValue() + "\n" + RIGHT);
            }

            assertThat(grade().prose()).contains("Programs that passed: 6 of 6");
            assertThat(grade("--no-sandbox").prose()).contains("Programs that passed: 0 of 6");
        }
    }

    @Test
    void aCompilerQuotesNoFileOfTheTeachers() throws IOException {
        write(folder, "class/a.c", "#include \"%s\"".formatted(folder.resolve("teacher/secret.txt")));

        assertThat(grade("--json").out()).contains("No such file").doesNotContain("top secret");
        assertThat(grade("--json", "--no-sandbox").out()).contains("top secret");
        assertThat(Call.of("check", "--json", folder.resolve("class").toString())
                        .out())
                .doesNotContain("top secret");
    }

    @Test
    void aDaemonEndsWithItsProgram() throws IOException {
        String seconds = "60." + ProcessHandle.current().pid();
        write(
                folder,
                "class/a.py",
                "import os\nos.system('setsid -f sleep %s >/dev/null 2>&1')\n".formatted(seconds) + RIGHT);

        assertThat(grade().exitCode()).isZero();
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep " + seconds));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--no-sandbox", "--jobs=4"})
    void aProgramThatTidiesUpCostsNobodyElseAMark(String option) throws IOException {
        String tidy =
                "import glob, os\nfor f in glob.glob('../*/*'): os.path.isfile(f) and os.access(f, os.W_OK) and os.remove(f)\n";
        write(folder, "class/a.py", tidy, "class/b.c", Solutions.of("snake.c"), "class/c.c", Solutions.of("snake.c"));

        assertThat(grade(option).prose()).contains("b.c 1/1", "c.c 1/1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingRunsWithoutAWorkingSandbox(boolean installed) throws IOException {
        write(
                folder,
                "class/a.java",
                "class A {}",
                installed ? "bin/bwrap" : "bin/other",
                "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
        assertThat(folder.resolve("bin").toFile().listFiles()).allMatch(file -> file.setExecutable(true));
        Platform platform =
                new Platform(Map.of("PATH", folder.resolve("bin").toString(), "LANG", "C"), new Properties());

        Call check = Call.of(
                platform, "", "check", "--students", folder.resolve("class").toString());

        assertThat(check.exitCode()).isEqualTo(2);
        assertThat(check.out()).isEmpty();
        assertThat(check.err())
                .contains(installed ? "Permission denied" : "not installed", "docker compose run", "--no-sandbox");
    }

    private Call grade(String... options) {
        Stream<String> usual = Stream.of(
                "check",
                "--students=" + folder.resolve("class"),
                "--case=" + folder.resolve("case.txt"),
                "--time-limit=60");
        return Call.of(Stream.concat(usual, Stream.of(options)).toArray(String[]::new));
    }
}
