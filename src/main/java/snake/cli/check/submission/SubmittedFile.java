package snake.cli.check.submission;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import snake.cli.support.UsageException;

/**
 * Stands for a file that was handed in, on the disk or within a zip.
 *
 * @param path the path within the submission, with / between its parts; it is only text, and is never opened
 */
record SubmittedFile(String path, IOSupplier<InputStream> content) {
    static SubmittedFile of(Path file, Path ending) {
        String path = SourceFinder.displayName(ending, file).replace(File.separatorChar, '/');
        return new SubmittedFile(path, () -> Files.newInputStream(file));
    }

    String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    String extension() {
        return Language.extensionOf(name());
    }

    SubmittedFile at(String newPath) {
        return new SubmittedFile(newPath, content);
    }

    byte[] read(int limitMib) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copyTo(bytes, limitMib);
        return bytes.toByteArray();
    }

    void copyTo(OutputStream out, int limitMib) {
        try (InputStream in = content.get()) {
            IOUtils.copyLarge(in, out, 0, (long) limitMib << 20);
            if (in.read() >= 0) {
                throw new UsageException("file.tooLarge", name(), limitMib);
            }
        } catch (IOException e) {
            throw new UsageException("file.unreadable", name());
        }
    }
}
