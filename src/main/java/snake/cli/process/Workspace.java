package snake.cli.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The temporary folder that holds all that a check builds and runs. */
public final class Workspace {
    private static final int MOST_DELETIONS = 20;

    private final Path root;
    private final AtomicInteger names = new AtomicInteger();

    Workspace() {
        try {
            root = Files.createTempDirectory("snake-check-").toRealPath();
        } catch (IOException e) {
            throw unwritable();
        }
    }

    public Path newFolder() {
        try {
            return Files.createDirectory(newPath());
        } catch (IOException e) {
            throw unwritable();
        }
    }

    Path newFile(String text) {
        return write(newPath(), text);
    }

    public static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw unwritable();
        }
    }

    /** Deletes what it can, and follows no link. A file that is still locked is no reason to fail a check. */
    public static void delete(Path fileOrFolder) {
        try (Stream<Path> paths = Files.walk(fileOrFolder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException expected) {
            // It lies in the system's temporary folder.
        }
    }

    /** Tries again, since a run that is being cancelled may still add a file. */
    void deleteAll() {
        for (int attempt = 0; attempt < MOST_DELETIONS && Files.exists(root); attempt++) {
            delete(root);
        }
    }

    private Path newPath() {
        return root.resolve("run-" + names.incrementAndGet());
    }

    private static UsageException unwritable() {
        return new UsageException("workspace.unwritable", System.getProperty("java.io.tmpdir", ""));
    }
}
