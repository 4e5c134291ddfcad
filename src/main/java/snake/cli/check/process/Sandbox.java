package snake.cli.check.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/**
 * Isolates a process with bubblewrap. The process sees the system's programs and what its {@link SandboxAccess} names.
 * It has no network and none of our environment. A program's writes go to memory, and a compiler may write only to its
 * build folder besides. All that the process starts ends with it.
 */
public final class Sandbox {
    private static final String WRITABLE_BYTES = Integer.toString(64 << 20);

    private static final List<String> ISOLATION = List.of(
            "--unshare-all",
            "--unshare-user",
            "--disable-userns",
            "--cap-drop",
            "ALL",
            "--new-session",
            "--die-with-parent");

    private static final List<String> SYSTEM = List.of("/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache");

    /** Matches the folders of a tool's installation. Only these are shown, as their parent may be someone's home. */
    private static final Pattern INSTALLED =
            Pattern.compile("bin|conf|include|lib|lib64|libexec|pyvenv\\.cfg|\\w+-\\w+-linux-gnu");

    private static final Pattern ANY_NAME = Pattern.compile(".+");

    /** Limits a file to 256 MiB and the processes to 4,096. Bash and dash have different options for the latter. */
    private static final String LIMITS = "ulimit -f 524288; { ulimit -u 4096 || ulimit -p 4096; } 2>/dev/null; ";

    private final Path bubblewrap;
    private final List<Path> hidden;
    private final List<Path> readable;
    private final Map<Path, List<String>> toolMounts = new ConcurrentHashMap<>();
    private final List<String> systemMounts = new ArrayList<>();

    private Sandbox(Path bubblewrap, List<Path> hidden, List<Path> readable) throws IOException {
        this.bubblewrap = bubblewrap;
        this.hidden = hidden;
        this.readable = readable;
        for (Path path : SYSTEM.stream().map(Path::of).filter(Files::exists).toList()) {
            systemMounts.addAll(
                    Files.isSymbolicLink(path)
                            ? List.of("--symlink", Files.readSymbolicLink(path).toString(), path.toString())
                            : readOnly(path));
        }
        systemMounts.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
    }

    /**
     * Opens a sandbox, or throws a {@link UsageException} that says why bubblewrap does not work here.
     *
     * @param hidden the paths that must stay unseen even if they lie among the system's programs
     * @param readable the files that every process may read
     */
    public static Sandbox open(Platform platform, List<Path> hidden, List<Path> readable) {
        Path bubblewrap =
                platform.findOnPath("bwrap").findFirst().orElseThrow(() -> new UsageException("sandbox.missing"));
        try (ProcessRunner runner = ProcessRunner.open(platform, null, null)) {
            Sandbox sandbox = new Sandbox(
                    bubblewrap, hidden.stream().map(Sandbox::realPath).toList(), readable);
            Path folder = runner.workspace().newFolder();
            SandboxAccess access =
                    new SandboxAccess(Path.of("/bin/sh"), runner.workspace().newFolder(), folder);
            Execution trial = runner.ask(sandbox.wrap(List.of("true"), folder, access));
            if (!trial.succeeded()) {
                throw new UsageException("sandbox.broken", trial.errors().strip());
            }
            return sandbox;
        } catch (IOException e) {
            throw new UsageException("sandbox.broken", String.valueOf(e.getMessage()));
        }
    }

    /** Returns a process's whole environment. Bubblewrap gets the same one, because a process can read it in /proc. */
    static Map<String, String> environment(SandboxAccess access) {
        return Map.of(
                "PATH",
                access.tool().getParent() + ":/usr/local/bin:/usr/bin:/bin",
                "HOME",
                scratch(access),
                "TMPDIR",
                scratch(access),
                "LANG",
                "C.UTF-8");
    }

    List<String> wrap(List<String> command, Path workingFolder, SandboxAccess access) {
        List<String> words = new ArrayList<>(List.of(bubblewrap.toString()));
        words.addAll(ISOLATION);
        words.addAll(systemMounts);
        words.addAll(List.of("--size", WRITABLE_BYTES, "--tmpfs", scratch(access)));
        words.addAll(toolMounts.computeIfAbsent(access.tool(), this::mountsFor));
        readable.forEach(path -> words.addAll(readOnly(path)));
        Path runFolder = access.runFolder();
        String build = access.build().toString();
        String copy = "";
        if (runFolder == null) {
            // Debian finds some of a compiler's helpers through /etc/alternatives.
            words.addAll(readOnly(Path.of("/etc/alternatives")));
            words.addAll(List.of("--bind", build, build));
        } else {
            words.addAll(readOnly(access.build()));
            if (!entriesOf(runFolder, ANY_NAME).isEmpty()) {
                words.addAll(List.of("--ro-bind", runFolder.toString(), "/given"));
                copy = "cp -R /given/. \"$HOME\" && ";
            }
        }
        String script = LIMITS + copy + "cd \"$0\" && exec \"$@\"";
        words.addAll(List.of(
                "--remount-ro", "/dev", "--remount-ro", "/", "/bin/sh", "-c", script, workingFolder.toString()));
        words.addAll(command);
        return words;
    }

    /** Returns the one folder that a program may write to. */
    private static String scratch(SandboxAccess access) {
        return Objects.toString(access.runFolder(), "/tmp");
    }

    /**
     * Returns the mounts that a tool needs. A version manager or a virtual environment keeps its tools outside /usr,
     * and Debian keeps a JDK's settings in /etc.
     */
    private List<String> mountsFor(Path tool) {
        Path real = realPath(tool);
        boolean isVirtualEnvironment = Files.exists(tool.resolveSibling("../pyvenv.cfg"));
        List<Path> parts = Stream.of(
                        Stream.of(tool, real),
                        installationOf(real),
                        isVirtualEnvironment ? installationOf(tool) : Stream.<Path>empty())
                .flatMap(paths -> paths)
                .filter(path -> SYSTEM.stream().noneMatch(path::startsWith))
                .distinct()
                .toList();
        List<Path> visible = new ArrayList<>(
                tool.endsWith("java") ? entriesOf(Path.of("/etc"), Pattern.compile("java.*")) : List.of());
        visible.addAll(parts.stream()
                .filter(part -> parts.stream().filter(part::startsWith).count() == 1)
                .toList());

        List<String> words = new ArrayList<>();
        for (Path path : visible) {
            // A link stays a link, because an interpreter finds its library from the link's target.
            boolean isLink = path.equals(tool) && !path.equals(real);
            words.addAll(isLink ? List.of("--symlink", real.toString(), tool.toString()) : readOnly(path));
        }
        for (Path secret : hidden) {
            if (SYSTEM.stream().anyMatch(secret::startsWith) || visible.stream().anyMatch(secret::startsWith)) {
                words.addAll(
                        Files.isDirectory(secret)
                                ? List.of("--tmpfs", secret.toString(), "--remount-ro", secret.toString())
                                : List.of("--ro-bind", "/dev/null", secret.toString()));
            }
        }
        return words;
    }

    private static Stream<Path> installationOf(Path tool) {
        Path bin = tool.getParent();
        return bin != null && bin.endsWith("bin")
                ? entriesOf(bin.resolveSibling(""), INSTALLED).stream()
                : Stream.empty();
    }

    private static List<Path> entriesOf(Path folder, Pattern names) {
        String[] all = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        return Stream.of(all)
                .filter(names.asMatchPredicate())
                .map(folder::resolve)
                .toList();
    }

    private static List<String> readOnly(Path path) {
        return List.of("--ro-bind-try", path.toString(), path.toString());
    }

    private static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath();
        }
    }
}
