package snake.cli.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The file from which a solution reads, borrowed for the length of a check.
 *
 * <p>What the user had is renamed, never written to. So a link stays a link, its target is untouched, times and
 * permissions come back too, and even a power cut leaves the original on the disk.
 */
final class InputFile {
    private static final String BACKUP_SUFFIX = ".snake-backup";

    private final Path path;
    private final Path backup;
    private boolean borrowed;
    private boolean existed;

    InputFile(Path path) {
        this.path = path;
        this.backup = Path.of(path + BACKUP_SUFFIX);
    }

    void write(String input) {
        try {
            if (!borrowed) {
                borrow();
            }
            Files.deleteIfExists(path);
            Files.writeString(path, input, CREATE_NEW);
        } catch (IOException e) {
            throw new WrongCallException("inputFile.unwritable", path);
        }
    }

    void restore() {
        if (!borrowed) {
            return;
        }
        borrowed = false;
        try {
            if (existed) {
                Files.move(backup, path, REPLACE_EXISTING);
            } else {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            throw new WrongCallException(existed ? "inputFile.notRestored" : "inputFile.notRemoved", path, backup);
        }
    }

    private void borrow() throws IOException {
        if ((Files.exists(path) && !Files.isRegularFile(path)) || isStreamName()) {
            throw new WrongCallException("inputFile.notAFile", path);
        }
        if (Files.exists(backup, NOFOLLOW_LINKS)) {
            throw new WrongCallException("inputFile.backupExists", path, backup);
        }
        existed = Files.exists(path, NOFOLLOW_LINKS);
        if (existed) {
            Files.move(path, backup);
        }
        borrowed = true;
    }

    /** /dev/stdin looks like a link to a plain file when the input is redirected. */
    private boolean isStreamName() {
        return Path.of("/dev").equals(path.toAbsolutePath().normalize().getParent());
    }
}
