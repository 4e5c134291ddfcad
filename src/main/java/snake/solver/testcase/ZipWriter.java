package snake.solver.testcase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes files as a zip. The same files always give the same bytes. */
public final class ZipWriter {
    /** Every file gets this fixed local time, so that neither the clock nor the time zone changes the bytes. */
    private static final LocalDateTime FILE_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ZipWriter() {}

    /** Writes the zip, and leaves {@code out} open. */
    public static void write(OutputStream out, List<TextFile> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new KeptOpen(out))) {
            for (TextFile file : files) {
                add(zip, file);
            }
        }
    }

    private static void add(ZipOutputStream zip, TextFile file) throws IOException {
        ZipEntry entry = new ZipEntry(file.path());
        entry.setTimeLocal(FILE_TIME);
        zip.putNextEntry(entry);
        zip.write(file.text().getBytes(UTF_8));
        zip.closeEntry();
    }

    /** Shields the caller's stream from {@code close}, which is the only way to free a zip stream's native memory. */
    private static final class KeptOpen extends FilterOutputStream {
        KeptOpen(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
