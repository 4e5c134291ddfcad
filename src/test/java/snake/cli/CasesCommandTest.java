package snake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.solver.testcase.CaseFiles;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;
import snake.solver.testcase.ZipWriter;

class CasesCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesTheFilesOfTheServicesZip() throws IOException {
        List<TestCase> cases = new ArrayList<>(StandardSuite.cases());
        cases.addAll(RandomCases.generate(3, 7));
        ByteArrayOutputStream served = new ByteArrayOutputStream();
        ZipWriter.write(served, CaseFiles.of(cases));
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

    @ParameterizedTest
    @CsvSource({"plain, 0001-smallest-board.in", "icpc, problem.yaml"})
    void writesTheSameFilesToAFolderAndToTheRootOfAZip(String format, String firstFile) throws IOException {
        Path zip = folder.resolve("new/snake.ZIP");

        Call toFolder = Call.of("cases", folder.resolve("snake").toString(), "--format", format);
        Call toZip = Call.of("cases", zip.toString(), "--format", format);

        assertThat(List.of(toFolder, toZip))
                .allMatch(call -> call.exitCode() == 0 && call.err().isEmpty());
        try (ZipFile archive = new ZipFile(zip.toFile())) {
            assertThat(archive.getEntry(firstFile)).isNotNull();
            for (ZipEntry entry : Collections.list(archive.entries())) {
                assertThat(folder.resolve("snake").resolve(entry.getName()))
                        .hasBinaryContent(archive.getInputStream(entry).readAllBytes());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"my-snake", "Snake.zip"})
    void saysThatAPackagesNameIsNotOneThatTheFormatAllows(String name) {
        Call call = Call.of("cases", "--format=icpc", folder.resolve(name).toString());

        assertThat(call.exitCode()).isZero();
        assertThat(call.err()).contains("only the letters a to z and digits");
    }

    @Test
    void leavesAPackageThatIsAlreadyThereAlone() throws IOException {
        Path edited = Files.writeString(folder.resolve("problem.yaml"), "mine");

        Call call = Call.of("cases", "--format=icpc", folder.toString());

        assertThat(call.exitCode()).isEqualTo(2);
        assertThat(call.err()).contains("already holds a problem package");
        assertThat(edited).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
