package snake.cli.check.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import snake.cli.check.process.Workspace;
import snake.cli.support.UsageException;

/**
 * Lists the files in a zip. Nothing is unpacked under its own name, and a file is read only when it is needed.
 *
 * <p>Only one thread at a time looks up names, because the JDK shares one decoder among all who have the same zip open.
 */
final class Zip {
    static final String EXTENSION = ".zip";
    /** Korean Windows uses this encoding. */
    static final Charset CP949 = Charset.forName("MS949");

    /** A student's zip may be this large, both packed and unpacked. */
    private static final int SIZE_LIMIT_MIB = 100;

    private Zip() {}

    /** Returns the entries of a class's zip. The path of a folder ends in a /. */
    static List<SubmittedFile> entriesOf(Path file, String name) {
        return list(file, name, Long.MAX_VALUE);
    }

    /** Returns the files in a student's zip. */
    static List<SubmittedFile> filesOf(SubmittedFile zip, Workspace workspace) {
        Path copy = workspace.newFolder().resolve("copy.zip");
        try (OutputStream out = Files.newOutputStream(copy)) {
            zip.copyTo(out, SIZE_LIMIT_MIB);
        } catch (IOException e) {
            throw new UsageException("workspace.unwritable", copy);
        }
        return list(copy, zip.name(), (long) SIZE_LIMIT_MIB << 20);
    }

    private static synchronized List<SubmittedFile> list(Path file, String name, long sizeLimit) {
        try (ZipFile zip = open(file)) {
            List<SubmittedFile> files = new ArrayList<>();
            long room = sizeLimit;
            for (ZipEntry entry : zip.stream().toList()) {
                // PowerShell writes \ for /, tar writes ./ first, and macOS spells a syllable as separate letters.
                String path = Normalizer.normalize(entry.getName(), Normalizer.Form.NFC)
                        .replace('\\', '/')
                        .replaceFirst("^\\./", "");
                if (!path.isEmpty() && Stream.of(path.split("/", -1)).noneMatch(SourceFinder::isClutter)) {
                    files.add(new SubmittedFile(path, () -> read(file, entry.getName())));
                    room -= entry.getSize();
                }
                if (room < 0) {
                    throw new UsageException("zip.tooLarge", name, SIZE_LIMIT_MIB);
                }
            }
            return files;
        } catch (IOException | IllegalArgumentException e) {
            throw new UsageException("zip.unreadable", name);
        }
    }

    /**
     * Tries names in UTF-8, which macOS writes, and then those of Korean Windows. Neither system says so in the zip.
     */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), CP949);
        }
    }

    /** Opens an entry, and reads no more than its declared size, because the limit was checked against that size. */
    private static synchronized InputStream read(Path file, String entryName) throws IOException {
        ZipFile zip = open(file);
        ZipEntry entry = zip.getEntry(entryName);
        InputStream content = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(entry.getSize())
                .get();
        return new FilterInputStream(content) {
            @Override
            public void close() throws IOException {
                zip.close();
            }
        };
    }
}
