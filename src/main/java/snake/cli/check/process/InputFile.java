package snake.cli.check.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import snake.cli.support.UsageException;

/**
 * Borrows the file from which a solution reads, for the length of a check.
 *
 * <p>The user's own file is renamed and never written to. So a link stays a link, its target is untouched, times and
 * permissions come back too, and even a power cut leaves the original on the disk.
 */
public final class InputFile {
    private static final String BACKUP_SUFFIX = ".snake-backup";

    private final Path path;
    private final Path backup;
    private final FileChannel lock;
    private boolean borrowed;
    private boolean existed;

    private InputFile(Path path, FileChannel lock) {
        this.path = path;
        this.backup = Path.of(path + BACKUP_SUFFIX);
        this.lock = lock;
    }

    /**
     * Waits until no other check uses the file. The file is replaced for every case, so it cannot hold a lock itself.
     * Instead, each path locks one byte of an empty file in the temporary folder. The system frees the lock of a killed
     * check.
     */
    public static InputFile reserve(Path path, Runnable onWait) {
        Path folder = path.toAbsolutePath().normalize().getParent();
        // The path /dev/stdin looks like a link to a plain file when the input is redirected.
        if (folder == null || folder.equals(Path.of("/dev")) || (Files.exists(path) && !Files.isRegularFile(path))) {
            throw new UsageException("inputFile.notAFile", path);
        }
        try {
            long position = Integer.toUnsignedLong(
                    folder.toRealPath().resolve(path.getFileName()).hashCode());
            FileChannel lock = FileChannel.open(lockFile(), CREATE, WRITE, NOFOLLOW_LINKS);
            if (lock.tryLock(position, 1, false) == null) {
                onWait.run();
                lock.lock(position, 1, false);
            }
            return new InputFile(path, lock);
        } catch (IOException e) {
            throw new UsageException("file.unwritable", path);
        }
    }

    void write(String input) {
        try {
            if (!borrowed) {
                borrow();
            }
            Files.deleteIfExists(path);
            Files.writeString(path, input, CREATE_NEW);
        } catch (IOException e) {
            throw new UsageException("file.unwritable", path);
        }
    }

    /** Puts back what was there, and lets the next check have the file. */
    void restore() {
        try (lock) {
            if (borrowed) {
                borrowed = false;
                if (existed) {
                    Files.move(backup, path, REPLACE_EXISTING);
                } else {
                    Files.deleteIfExists(path);
                }
            }
        } catch (IOException e) {
            throw new UsageException(existed ? "inputFile.notRestored" : "inputFile.notRemoved", path, backup);
        }
    }

    private void borrow() throws IOException {
        if (Files.exists(backup, NOFOLLOW_LINKS)) {
            throw new UsageException("inputFile.backupExists", path, backup);
        }
        existed = Files.exists(path, NOFOLLOW_LINKS);
        if (existed) {
            Files.move(path, backup);
        }
        borrowed = true;
    }

    private static Path lockFile() {
        String user = Integer.toHexString(System.getProperty("user.name", "").hashCode());
        return Path.of(System.getProperty("java.io.tmpdir", ""), "snake-check-" + user + ".lock");
    }
}
