package snake.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static snake.cli.check.submission.Submissions.write;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Jvm;
import snake.Samples;
import snake.cli.Call;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;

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

    /** Each run of the program waits on a second sleep, which the test ends only while it can see the daemon. */
    @Test
    void aDaemonEndsWithItsProgram() throws IOException {
        String daemon = "sleep 300." + ProcessHandle.current().pid();
        String wait = "sleep 301." + ProcessHandle.current().pid();
        String start = "import os\nos.system('setsid -f %s >/dev/null 2>&1; %s')\n".formatted(daemon, wait);
        write(folder, "class/a.py", start + RIGHT);

        CompletableFuture<Call> check = CompletableFuture.supplyAsync(this::grade);
        Set<ProcessHandle> daemonsSeen = new HashSet<>();
        await().pollInSameThread().atMost(Duration.ofSeconds(50)).until(() -> {
            running(daemon).ifPresent(seen -> {
                daemonsSeen.add(seen);
                running(wait).ifPresent(ProcessHandle::destroyForcibly);
            });
            return check.isDone();
        });

        assertThat(daemonsSeen).isNotEmpty();
        assertThat(check.join().exitCode()).isZero();
        await().atMost(Duration.ofSeconds(10)).until(() -> running(daemon).isEmpty());
    }

    /** The check has its temporary and working folders in the test's own, and the program deletes nothing outside it. */
    @ParameterizedTest
    @ValueSource(strings = {"--no-sandbox --jobs=4", "--jobs=4"})
    void aProgramThatTidiesUpCostsNobodyElseAMark(String options) throws Exception {
        String tidy = """
                import contextlib, glob, os, time
                end = time.time() + 2
                while time.time() < end:
                    for file in map(os.path.realpath, glob.glob('../*/*') + glob.glob('../../*/*/*')):
                        if file.startswith('%s/') and file.endswith(('submitted.c', '.exe')):
                            with contextlib.suppress(OSError):
                                os.remove(file)
                """.formatted(folder.toRealPath());
        write(folder, "class/a.py", tidy + RIGHT);
        write(folder, "class/b.c", Solutions.of("snake.c"), "class/c.c", Solutions.of("snake.c"));
        Path scratch = Files.createDirectories(folder.resolve("scratch/of/the/check"));
        ProcessBuilder check = Jvm.with("-Djava.io.tmpdir=" + scratch, "-jar", Jvm.serviceJar());
        check.command().addAll(gradingArguments(options.split(" ", -1)));

        Process process =
                check.directory(scratch.toFile()).redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .containsPattern("a.py +1/1")
                .containsPattern("b.c +1/1")
                .containsPattern("c.c +1/1");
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
                .containsSubsequence(
                        installed ? "Permission denied" : "not installed",
                        installed ? "apparmor_parser" : "Linux",
                        "docker compose run",
                        "--no-sandbox");
    }

    @Test
    void aToolBringsNothingThatLiesBesideIt() throws IOException {
        Path node = Platform.current().findOnPath("node").findFirst().orElse(Path.of("/missing"));
        assumeTrue(node.startsWith("/usr"), "Needs the system's node");
        write(folder, "home/bin/marks.sh", "top secret", "home/lib/marks.txt", "top secret");
        Files.copy(node, folder.resolve("home/bin/node"));
        String look = "console.log(require('fs').readdirSync('%s', {recursive: true}).join(' '));";
        write(folder, "class/a.js", look.formatted(folder.resolve("home")) + Solutions.of("snake.js"));

        Call check = gradeWithPath(folder.resolve("home/bin") + ":/usr/bin", "--json");

        assertThat(check.json().at("/programs/0/printed/output").asString()).isEqualTo("bin bin/node\n9\n");
    }

    @Test
    void aProgramMayUseDebiansNumpy() throws IOException {
        assumeTrue(Files.exists(Path.of("/usr/lib/python3/dist-packages/numpy")), "Needs python3-numpy");
        write(folder, "class/a.py", "import numpy\n" + RIGHT);

        assertThat(gradeWithPath("/usr/bin").prose()).contains("Programs that passed: 1 of 1");
    }

    /** The program lowers its own limit, so that the test need not start thousands of processes. */
    @Test
    void theLimitOnProcessesBindsEvenForRoot() throws IOException {
        String forks = """
                import os, resource
                assert resource.getrlimit(resource.RLIMIT_NPROC)[1] <= 4096
                resource.setrlimit(resource.RLIMIT_NPROC, (1, 1))
                assert os.system('true') != 0
                """;
        write(folder, "class/a.py", forks + RIGHT);

        assertThat(grade().prose()).contains("Programs that passed: 1 of 1");
    }

    @Test
    void aProgramMayOpenItsStreamsByName() throws IOException {
        String opens = "import sys\nsys.stdin, sys.stdout = open('/dev/stdin'), open('/dev/stdout', 'w')\n";
        write(folder, "class/a.py", opens + RIGHT);

        assertThat(grade().prose()).contains("Programs that passed: 1 of 1");
    }

    private static Optional<ProcessHandle> running(String command) {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").endsWith("/" + command))
                .findAny();
    }

    private Call grade(String... options) {
        return Call.of(gradingArguments(options).toArray(String[]::new));
    }

    private Call gradeWithPath(String path, String... options) {
        Platform platform = new Platform(Map.of("PATH", path, "LANG", "C"), System.getProperties());
        return Call.of(platform, "", gradingArguments(options).toArray(String[]::new));
    }

    private List<String> gradingArguments(String... options) {
        Stream<String> usual = Stream.of(
                "check",
                "--students=" + folder.resolve("class"),
                "--case=" + folder.resolve("case.txt"),
                "--time-limit=60");
        return Stream.concat(usual, Stream.of(options)).toList();
    }
}
