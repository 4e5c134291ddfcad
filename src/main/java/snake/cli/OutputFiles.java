package snake.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import snake.cli.process.UsageException;

/** Writes the files that the user asked for. */
final class OutputFiles {
    private OutputFiles() {}

    static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UsageException("folder.unwritable", folder);
        }
    }

    static void write(Path file, byte[] content) {
        try {
            Files.write(file, content);
        } catch (IOException e) {
            throw new UsageException("file.unwritable", file);
        }
    }
}
