package snake.cli.check.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Makes the options that tell bubblewrap which of the machine's files a process sees. */
final class Mounts {

    /** Debian links to /etc for a compiler's helpers, for the libraries of numpy and for matplotlib's settings. */
    private static final List<String> SYSTEM =
            List.of("/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives", "/etc/matplotlibrc");

    private final List<Path> hidden;
    private final Map<Path, List<String>> ofTools = new ConcurrentHashMap<>();
    private final List<String> ofSystem = new ArrayList<>();

    /** The {@code hidden} paths stay unseen even if they lie among the system's programs or a tool's. */
    Mounts(List<Path> hidden) {
        this.hidden = hidden.stream().map(Mounts::realPath).toList();
        for (Path path : SYSTEM.stream().map(Path::of).filter(Files::exists).toList()) {
            ofSystem.addAll(Files.isSymbolicLink(path) ? link(path) : readOnly(path));
        }
    }

    List<String> ofSystem() {
        return ofSystem;
    }

    List<String> ofTool(Path tool) {
        return ofTools.computeIfAbsent(tool, this::findMountsOf);
    }

    static List<String> readOnly(Path path) {
        return mount("--ro-bind-try", path, path);
    }

    static List<String> writable(Path path) {
        return mount("--bind", path, path);
    }

    /**
     * Returns the mounts that a tool needs. A version manager or a virtual environment keeps its tools outside /usr,
     * and Debian keeps a JDK's settings in /etc.
     */
    private List<String> findMountsOf(Path tool) {
        Path real = realPath(tool);
        boolean isVirtualEnvironment = Files.exists(tool.resolveSibling("../pyvenv.cfg"));
        List<Path> parts = Stream.of(
                        Stream.of(tool, real),
                        Installation.partsOf(real),
                        isVirtualEnvironment ? Installation.partsOf(tool) : Stream.<Path>empty(),
                        entriesOf(Path.of("/etc"))
                                .filter(path ->
                                        tool.endsWith("java") && path.toString().startsWith("/etc/java")))
                .flatMap(paths -> paths)
                .filter(path -> SYSTEM.stream().noneMatch(path::startsWith))
                .distinct()
                .toList();
        List<String> words = new ArrayList<>();
        for (Path part : parts) {
            if (parts.stream().noneMatch(other -> !other.equals(part) && part.startsWith(other))) {
                // A link stays a link, because an interpreter finds its library from the link's target.
                words.addAll(part.equals(tool) && !part.equals(real) ? link(tool) : readOnly(part));
            }
        }
        for (Path secret : hidden) {
            if (SYSTEM.stream().anyMatch(secret::startsWith) || parts.stream().anyMatch(secret::startsWith)) {
                words.addAll(
                        Files.isDirectory(secret)
                                ? List.of("--tmpfs", secret.toString(), "--remount-ro", secret.toString())
                                : List.of("--ro-bind", "/dev/null", secret.toString()));
            }
        }
        return words;
    }

    private static List<String> link(Path path) {
        return mount("--symlink", realPath(path), path);
    }

    /** The folder above the target is made first, because bubblewrap would otherwise close it to other users. */
    private static List<String> mount(String option, Path source, Path target) {
        return List.of("--dir", target.resolveSibling("").toString(), option, source.toString(), target.toString());
    }

    static Stream<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList().stream();
        } catch (IOException missingOrUnreadable) {
            return Stream.empty();
        }
    }

    static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath();
        }
    }
}
