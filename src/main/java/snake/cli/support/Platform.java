package snake.cli.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Holds the environment variables and system properties that the commands use, so that tests can imitate Windows. */
public record Platform(Map<String, String> environment, Properties properties) {
    private static final List<String> WINDOWS_PROGRAM_EXTENSIONS = List.of(".exe", ".com", ".bat", ".cmd");

    public static Platform current() {
        // Windows writes "Path" for PATH.
        Map<String, String> environment = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        environment.putAll(System.getenv());
        return new Platform(environment, System.getProperties());
    }

    public boolean isWindows() {
        return property("os.name").orElse("").startsWith("Windows");
    }

    /** Returns the encoding in which the system's programs print. */
    public Charset charset() {
        return property("native.encoding")
                .filter(name -> isWindows() && Charset.isSupported(name))
                .map(Charset::forName)
                .orElse(UTF_8);
    }

    public Optional<String> property(String name) {
        return Optional.ofNullable(properties.getProperty(name));
    }

    /** Returns the value of the first of these variables that is set and not empty. */
    public Optional<String> variable(String... names) {
        return Stream.of(names)
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /**
     * Returns whether a file can be run. On Windows the JDK calls every file executable, so the extension decides. A
     * program from the Windows Store is an alias that cannot be followed, so only a trial run shows whether it works.
     */
    public boolean isExecutable(File file) {
        if (!isWindows()) {
            return file.isFile() && file.canExecute();
        }
        String name = file.getName().toLowerCase(Locale.ROOT);
        try {
            return WINDOWS_PROGRAM_EXTENSIONS.stream().anyMatch(name::endsWith)
                    && Files.exists(file.toPath(), NOFOLLOW_LINKS);
        } catch (InvalidPathException malformedPathEntry) {
            return false;
        }
    }

    /** Returns the programs of this name on the PATH, in the PATH's order. */
    public Stream<Path> findOnPath(String name) {
        List<String> extensions = isWindows() ? WINDOWS_PROGRAM_EXTENSIONS : List.of("");
        return Stream.of(variable("PATH").orElse("").split(isWindows() ? ";" : ":", -1))
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> extensions.stream().map(extension -> new File(folder, name + extension)))
                .filter(this::isExecutable)
                .map(file -> file.toPath().toAbsolutePath());
    }
}
