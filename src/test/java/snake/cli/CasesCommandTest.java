package snake.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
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
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.Samples;
import snake.api.testcase.TestCasesZip;
import snake.cli.submission.Submissions;
import snake.testcase.RandomCases;
import snake.testcase.StandardSuite;
import snake.testcase.TestCase;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs echo")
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

    @Test
    void checksAProgramOnTheCasesOfAFolderAndOnNoOthers() throws IOException {
        Submissions.write(
                folder, "a.in", Samples.TEXT, "a.out", "9\r\n".getBytes(UTF_16), "b.in", "5 0 1 9 L", "notes.txt", "");

        Call check = Call.of("check", "--case", folder.toString(), "echo", "9");

        assertThat(check.exitCode()).isOne();
        assertThat(check.prose()).contains("FAILED: 1 of 2 cases. Wrong answer on 1 case (b).", "Right answer: 5");
        assertThat(check.err()).doesNotContain("Looking");
    }

    @Test
    void namesTheFileOfABadCaseOrAWrongAnswer() throws IOException {
        Submissions.write(folder, "bad/a.in", "6 1 7 1 1 3 D", "wrong/a.in", Samples.TEXT, "wrong/a.out", "8");

        Call bad = Call.of("check", "--case", folder.resolve("bad").toString(), "echo", "9");
        Call wrong = Call.of("check", "--case", folder.resolve("wrong").toString(), "echo", "9");

        assertThat(bad.err()).containsSubsequence("a.in:", "line 1: row 7");
        assertThat(wrong.err()).contains("a.out does not hold the answer to its input, which is 9");
        assertThat(List.of(bad, wrong)).allMatch(call -> call.exitCode() == 2);
    }
}
