package snake.cli.check.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import snake.cli.support.UsageException;

/** A workspace is the temporary folder in which a check builds and runs programs, or one program's part of it. */
public final class Workspace implements AutoCloseable {
    private static final int MAX_DELETE_ATTEMPTS = 20;

    private final Path root;

    private Workspace(Path root) {
        this.root = root;
    }

    static Workspace inTemporaryFolder() {
        try {
            return new Workspace(Files.createTempDirectory("snake-check-").toRealPath());
        } catch (IOException e) {
            throw unwritable();
        }
    }

    public Workspace newPart() {
        return new Workspace(newFolder());
    }

    /** Returns a new folder that only its owner may enter, since other programs may run as other users. */
    public Path newFolder() {
        try {
            return Files.createTempDirectory(root, "run-");
        } catch (IOException e) {
            throw unwritable();
        }
    }

    Path newFile(String text) {
        try {
            return write(Files.createTempFile(root, "input-", ""), text.getBytes(UTF_8));
        } catch (IOException e) {
            throw unwritable();
        }
    }

    /** Writes a file at a relative path, with / between its parts, and makes the folders that it names. */
    public static void write(Path folder, String path, String text) {
        write(folder, path, text.getBytes(UTF_8));
    }

    public static void write(Path folder, String path, byte[] content) {
        try {
            Path file = folder.resolve(path);
            createFolder(file.resolveSibling(""), folder);
            write(file, content);
        } catch (InvalidPathException e) {
            throw new UsageException("workspace.badName", path);
        } catch (IOException e) {
            throw unwritable();
        }
    }

    /**
     * Creates a folder below {@code root}. Unlike {@link Files#createDirectories}, it never brings back a workspace
     * that Ctrl-C has just deleted.
     */
    public static void createFolder(Path folder, Path root) throws IOException {
        if (folder.getNameCount() > root.getNameCount() && !Files.isDirectory(folder)) {
            createFolder(folder.resolveSibling(""), root);
            Files.createDirectory(folder);
        }
    }

    private static Path write(Path file, byte[] content) {
        try {
            return Files.write(file, content);
        } catch (IOException e) {
            throw unwritable();
        }
    }

    /** Deletes what it can, and follows no link. A file that is still locked is no reason to fail a check. */
    public static void delete(Path fileOrFolder) {
        try {
            if (Files.isDirectory(fileOrFolder, NOFOLLOW_LINKS)) {
                // A program may have locked a folder of its own, and that must not keep the disk full.
                File folder = fileOrFolder.toFile();
                if (folder.setReadable(true) && folder.setWritable(true)) {
                    folder.setExecutable(true);
                }
                try (Stream<Path> entries = Files.list(fileOrFolder)) {
                    entries.toList().forEach(Workspace::delete);
                }
            }
            Files.deleteIfExists(fileOrFolder);
        } catch (IOException | UncheckedIOException expected) {
            // What is left lies in the system's temporary folder, where it does no harm.
        }
    }

    /** Deletes the workspace, and tries again if needed, since a run that is being cancelled may still add a file. */
    @Override
    public void close() {
        for (int attempt = 0; attempt < MAX_DELETE_ATTEMPTS && Files.exists(root); attempt++) {
            delete(root);
        }
    }

    private static UsageException unwritable() {
        return new UsageException("workspace.unwritable", System.getProperty("java.io.tmpdir", ""));
    }
}
