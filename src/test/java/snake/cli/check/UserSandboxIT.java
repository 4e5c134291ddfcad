package snake.cli.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static snake.cli.check.submission.Submissions.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.Samples;
import snake.cli.Call;
import snake.cli.check.process.Processes;
import snake.cli.support.Platforms;

/** Tests the way in which the grading image keeps submissions apart. Each is right only if it finds nothing. */
class UserSandboxIT {

    private static final String RIGHT = Solutions.of("snake.py");

    /** Only its owner may enter this folder, like the one in which the image has the class. */
    @TempDir
    Path folder;

    @BeforeEach
    void writeTheCase() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "Needs root");
        List.of("python3", "gcc", "setpriv").forEach(Platforms::assumeInstalled);
        write(folder, "case.txt", Samples.TEXT);
    }

    @Test
    void aSubmissionReadsNeitherTheClassNorAnotherFolderOfTheCheck() throws IOException {
        String looks = """
                import os
                assert not os.path.exists('%s')
                assert not any(os.access(folder, os.R_OK) for folder in ['..', '../..'])
                assert not os.stat('.').st_mode & 0o007
                """.formatted(folder.resolve("class/b.c"));
        write(folder, "class/a.py", looks + RIGHT, "class/b.c", Solutions.of("snake.c"));
        write(folder, "class/c.c", "#include \"%s\"".formatted(folder.resolve("class/b.c")));

        assertThat(grade("--separate-users").out())
                .containsPattern("a.py +1/1")
                .containsPattern("b.c +1/1")
                .containsPattern("c.c +0/1 .*Permission denied");
        assertThat(grade("--no-sandbox").out()).containsPattern("a.py +0/1").containsPattern("c.c +1/1");
    }

    @Test
    void aDaemonEndsWithItsRun() throws IOException {
        String daemon = """
                import subprocess, sys
                daemon = subprocess.Popen(['sleep', '60'], start_new_session=True, stdout=-3, stderr=-3)
                print(daemon.pid, file=sys.stderr)
                """;
        write(folder, "class/a.py", daemon + RIGHT + "print('more')");

        String pid = grade("--separate-users", "--json")
                .json()
                .at("/programs/0/printed/errors")
                .asString();

        assertThat(pid).matches("\\d+\n");
        assertThat(Processes.isRunning(pid)).isFalse();
    }

    @Test
    void anAnswerInAFileIsFound() throws IOException {
        write(folder, "class/a.py", Solutions.of("snake.py", "print(time)", "print(time, file=open('out.txt', 'w'))"));

        assertThat(grade("--separate-users").out()).contains("Writes its answer to a file");
    }

    @Test
    void nothingRunsIfOtherUsersCouldReachTheClass() throws IOException {
        write(folder, "class/a.py", RIGHT);
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));

        Call check = grade("--separate-users");

        assertThat(check.exitCode()).isEqualTo(2);
        assertThat(check.err()).contains("submissions could reach");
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
