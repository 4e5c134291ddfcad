package snake.api.solver.testcase;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import snake.solver.testcase.CaseFile;
import snake.solver.testcase.TestCase;

/** Writes the files of test cases as a zip. The same cases always give the same bytes. */
public final class TestCasesZip {
    /** Every file gets this fixed local time, so that neither the clock nor the time zone changes the bytes. */
    private static final LocalDateTime FILE_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private TestCasesZip() {}

    /** Writes the zip, and leaves {@code out} open. */
    public static void write(OutputStream out, List<TestCase> cases) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new KeptOpen(out))) {
            int number = 0;
            for (TestCase testCase : cases) {
                for (CaseFile file : CaseFile.of(++number, testCase)) {
                    add(zip, file);
                }
            }
        }
    }

    private static void add(ZipOutputStream zip, CaseFile file) throws IOException {
        ZipEntry entry = new ZipEntry(file.name());
        entry.setTimeLocal(FILE_TIME);
        zip.putNextEntry(entry);
        zip.write(file.text().getBytes(US_ASCII));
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
