package snake.cli.check.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/** Keeps a process away from the user's files and from other programs. All that the process starts ends with it. */
public abstract sealed class Sandbox permits BubblewrapSandbox, UserSandbox {

    /** Returns whether all programs write to one disk, so that one of them could fill it while another is running. */
    public abstract boolean sharesTheDisk();

    /** Starts the builder's command in this sandbox. */
    abstract ProcessTree start(ProcessBuilder builder, Path workingFolder, SandboxAccess access) throws IOException;

    /** Returns the folder for a process's temporary files. */
    abstract Path scratchFolder(SandboxAccess access);

    /** Returns a process's whole environment. The sandbox gets the same one, because a process can read it in /proc. */
    final Map<String, String> environment(SandboxAccess access) {
        String scratch = scratchFolder(access).toString();
        return Map.of(
                "PATH",
                access.tool().getParent() + ":/usr/local/bin:/usr/bin:/bin",
                "HOME",
                scratch,
                "TMPDIR",
                scratch,
                "LANG",
                "C.UTF-8");
    }

    /** Runs a shell script as a program would run, to see whether this sandbox works here. */
    final Execution tryOut(Platform platform, String script, String... arguments) {
        try (ProcessRunner runner = ProcessRunner.open(platform, null, this)) {
            return runner.tryOut(Shell.running(script, List.of(arguments)));
        }
    }

    /** Throws with this message, and the shell's errors, unless the script succeeds in this sandbox. */
    final void requireSuccess(Platform platform, String script, String messageKey) {
        Execution trial = tryOut(platform, script);
        if (!trial.succeeded()) {
            throw new UsageException(messageKey, trial.errors().strip());
        }
    }

    /** Returns shell commands that limit a file to 256 MiB, and the processes. Bash and dash differ on the latter. */
    static String limits(int maxProcesses) {
        return "ulimit -f 524288; { ulimit -u %1$s || ulimit -p %1$s; } 2>/dev/null; ".formatted(maxProcesses);
    }
}
