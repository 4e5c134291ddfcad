package snake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.api.solver.testcase.TestCasesZip;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

class CasesCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesTheFilesOfTheServicesZip() throws IOException {
        List<TestCase> cases = new ArrayList<>(StandardSuite.cases());
        cases.addAll(RandomCases.generate(3, 7));
        ByteArrayOutputStream served = new ByteArrayOutputStream();
        TestCasesZip.write(served, cases);
        Path tests = folder.resolve("new/tests");

        Call call = Call.of("cases", tests.toString(), "--random", "3", "--seed", "7");

        assertThat(call.exitCode()).isZero();
        assertThat(tests.toFile().list()).hasSize(2 * cases.size());
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(served.toByteArray()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                assertThat(tests.resolve(entry.getName())).hasBinaryContent(zip.readAllBytes());
            }
        }
    }
}
