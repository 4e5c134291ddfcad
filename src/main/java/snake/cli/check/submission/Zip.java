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
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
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
    static List<SubmittedFile> entriesOf(Path file, String name, @Nullable Charset encoding) {
        return filesFor(list(file, name, encoding), file, encoding);
    }

    /** Returns the files in a student's zip. A virtual environment is left out, so it does not count as too large. */
    static List<SubmittedFile> filesOf(SubmittedFile zip, Workspace workspace, @Nullable Charset encoding) {
        Path copy = workspace.newFolder().resolve("copy.zip");
        try (OutputStream out = Files.newOutputStream(copy)) {
            zip.copyTo(out, SIZE_LIMIT_MIB);
        } catch (IOException e) {
            throw new UsageException("workspace.unwritable", copy);
        }
        List<ZipEntry> entries = Clutter.withoutEnvironments(list(copy, zip.name(), encoding), Zip::pathOf);
        // The sum is a double, because sizes that were made up could overflow a long.
        if (entries.stream().mapToDouble(ZipEntry::getSize).sum() > SIZE_LIMIT_MIB << 20) {
            throw new UsageException("zip.tooLarge", zip.name(), SIZE_LIMIT_MIB);
        }
        return filesFor(entries, copy, encoding);
    }

    private static List<SubmittedFile> filesFor(List<ZipEntry> entries, Path file, @Nullable Charset encoding) {
        return entries.stream()
                .map(entry -> new SubmittedFile(pathOf(entry), () -> read(file, entry.getName(), encoding)))
                .toList();
    }

    private static synchronized List<ZipEntry> list(Path file, String name, @Nullable Charset encoding) {
        try (ZipFile zip = open(file, encoding)) {
            return zip.stream()
                    .map(ZipEntry.class::cast)
                    .filter(entry -> !isClutter(pathOf(entry)))
                    .toList();
        } catch (IOException | IllegalArgumentException e) {
            throw new UsageException("zip.unreadable", name);
        }
    }

    /** PowerShell writes \ for /, tar writes ./ first, and macOS spells a syllable as separate letters. */
    private static String pathOf(ZipEntry entry) {
        return Normalizer.normalize(entry.getName(), Normalizer.Form.NFC)
                .replace('\\', '/')
                .replaceFirst("^\\./", "");
    }

    private static boolean isClutter(String path) {
        return path.isEmpty() || Stream.of(path.split("/", -1)).anyMatch(Clutter::hasName);
    }

    /**
     * Tries names in UTF-8, which macOS writes, and then in the given encoding or that of Korean Windows. Neither
     * system says in the zip which it used.
     */
    private static ZipFile open(Path file, @Nullable Charset encoding) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), Objects.requireNonNullElse(encoding, CP949));
        }
    }

    /** Opens an entry, and reads no more than its declared size, because the limit was checked against that size. */
    private static synchronized InputStream read(Path file, String entryName, @Nullable Charset encoding)
            throws IOException {
        ZipFile zip = open(file, encoding);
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
