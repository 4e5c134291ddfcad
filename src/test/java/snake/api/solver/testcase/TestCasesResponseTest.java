package snake.api.solver.testcase;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import snake.solver.testcase.CaseFiles;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;
import snake.solver.testcase.ZipWriter;
import snake.web.capacity.Weight;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TestCasesResponseTest {
    private static final JsonMapper JSON = new JsonMapper();
    private static final TestCase FIRST = StandardSuite.cases().get(0);
    private static final String HANGUL = ".*\\p{IsHangul}.*";

    @Test
    void writesEachCaseWithItsPurposeInBothLanguages() {
        List<TestCase> cases = new ArrayList<>(StandardSuite.cases());
        cases.addAll(RandomCases.generate(1, 0));

        JsonNode english = JSON.readTree(
                JSON.writeValueAsString(TestCasesResponse.of(cases.stream(), Weight.LIGHT, Locale.ENGLISH)));
        JsonNode korean = JSON.valueToTree(TestCasesResponse.of(cases.stream(), Weight.LIGHT, Locale.KOREAN));

        assertThat(english.at("/cases/0")).isEqualTo(JSON.readTree("""
                {"name": "smallest-board", "purpose": "The smallest board: the second move hits the wall.",
                 "input": "2\\n0\\n1\\n5 L\\n", "endTime": 2}"""));
        assertThat(korean.findValuesAsString("purpose")).hasSameSizeAs(cases).allMatch(text -> text.matches(HANGUL));
    }

    @Test
    void zipsNumberedPairsOfFilesWithAFixedTime() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ZipWriter.write(bytes, CaseFiles.of(List.of(FIRST)));

        List<String> files = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.add(entry.getName() + "=" + new String(zip.readAllBytes(), US_ASCII));
                assertThat(entry.getTimeLocal()).isEqualTo(LocalDateTime.of(2000, 1, 1, 0, 0));
            }
        }
        assertThat(files).containsExactly("0001-smallest-board.in=2\n0\n1\n5 L\n", "0001-smallest-board.out=2\n");
    }
}
