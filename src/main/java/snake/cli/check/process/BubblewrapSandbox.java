package snake.cli.check.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/**
 * Isolates a process with bubblewrap. The process sees the system's programs and what its {@link SandboxAccess} names.
 * It has no network and none of our environment. A program's writes go to memory, and a compiler may write only to its
 * build folder besides.
 */
public final class BubblewrapSandbox extends Sandbox {

    private static final int MAX_PROCESSES = 4096;
    private static final String WRITABLE_BYTES = Integer.toString(64 << 20);
    private static final List<String> ISOLATION = List.of(
            "--unshare-all",
            "--unshare-user",
            "--disable-userns",
            "--cap-drop",
            "ALL",
            "--new-session",
            "--die-with-parent");

    private final Path bubblewrap;
    private final Mounts mounts;
    private final List<Path> readable;
    private final boolean runsAsNobody;

    private BubblewrapSandbox(Path bubblewrap, Mounts mounts, List<Path> readable, boolean runsAsNobody) {
        this.bubblewrap = bubblewrap;
        this.mounts = mounts;
        this.readable = readable;
        this.runsAsNobody = runsAsNobody;
    }

    /**
     * Opens a sandbox, or throws a {@link UsageException} that says why bubblewrap does not work here. Linux does not
     * limit root's processes, so a checker that is root runs them as the user nobody.
     *
     * @param hidden the paths that must stay unseen even if they lie among the system's programs
     * @param readable the files that every process may read
     */
    public static Sandbox open(Platform platform, List<Path> hidden, List<Path> readable) {
        Path bubblewrap =
                platform.findOnPath("bwrap").findFirst().orElseThrow(() -> new UsageException("sandbox.missing"));
        Mounts mounts = new Mounts(hidden);
        Sandbox asUser = new BubblewrapSandbox(bubblewrap, mounts, readable, false);
        asUser.requireSuccess(platform, "true", "sandbox.broken");
        // The command timeout has to start a second process, so it succeeds only where the limit does not bind.
        if (!isRoot()
                || !asUser.tryOut(platform, limits(1) + "exec timeout 60 true").succeeded()) {
            return asUser;
        }
        Sandbox asNobody = new BubblewrapSandbox(bubblewrap, mounts, readable, true);
        asNobody.requireSuccess(platform, "true", "sandbox.root");
        return asNobody;
    }

    @Override
    public boolean sharesTheDisk() {
        return false;
    }

    @Override
    Path scratchFolder(SandboxAccess access) {
        return Objects.requireNonNullElse(access.runFolder(), Path.of("/tmp"));
    }

    @Override
    ProcessTree start(ProcessBuilder builder, Path workingFolder, SandboxAccess access) throws IOException {
        List<String> command = isolate(builder.command(), workingFolder, access);
        return ProcessTree.ofSandbox(builder.command(runsAsNobody ? asNobody(command, access) : command));
    }

    private List<String> isolate(List<String> command, Path workingFolder, SandboxAccess access) {
        List<String> words = new ArrayList<>(List.of(bubblewrap.toString()));
        words.addAll(ISOLATION);
        words.addAll(mounts.ofSystem());
        words.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
        words.addAll(List.of(
                "--size", WRITABLE_BYTES, "--tmpfs", scratchFolder(access).toString()));
        words.addAll(mountsFor(access));
        Path runFolder = access.runFolder();
        String copy = "";
        if (runFolder != null && Mounts.entriesOf(runFolder).findAny().isPresent()) {
            words.addAll(List.of("--ro-bind", runFolder.toString(), "/given"));
            copy = "cp -R /given/. \"$HOME\" && ";
        }
        String script = limits(MAX_PROCESSES) + copy + "cd \"$0\" && exec \"$@\"";
        words.addAll(List.of(
                "--remount-ro", "/dev", "--remount-ro", "/", "/bin/sh", "-c", script, workingFolder.toString()));
        words.addAll(command);
        return words;
    }

    /**
     * Returns a command that starts the sandbox as the user nobody. That user cannot reach a tool in root's home, or
     * the workspace, so an outer bubblewrap first shows them in folders that are open.
     */
    private List<String> asNobody(List<String> sandboxCommand, SandboxAccess access) {
        List<String> words = new ArrayList<>(List.of(bubblewrap.toString(), "--die-with-parent"));
        words.addAll(mounts.ofSystem());
        words.addAll(List.of("--bind", "/proc", "/proc", "--dev", "/dev", "--dir", "/tmp"));
        words.addAll(mounts.ofTool(bubblewrap));
        words.addAll(mountsFor(access));
        words.addAll(Mounts.writable(access.ownFolder()));
        words.addAll(OtherUser.NOBODY.running(sandboxCommand));
        return OtherUser.NOBODY.owning(access.ownFolder(), words);
    }

    private List<String> mountsFor(SandboxAccess access) {
        List<String> words = new ArrayList<>(mounts.ofTool(access.tool()));
        readable.forEach(path -> words.addAll(Mounts.readOnly(path)));
        words.addAll(access.runFolder() == null ? Mounts.writable(access.build()) : Mounts.readOnly(access.build()));
        return words;
    }

    private static boolean isRoot() {
        try {
            return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
        } catch (IOException e) {
            throw new UsageException("sandbox.broken", String.valueOf(e.getMessage()));
        }
    }
}
