package snake.solver.icpc;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;
import snake.solver.testcase.TextFile;

/** Holds the package to the rules of the format's specification. {@link ProblemPackageIT} runs its programs. */
class ProblemPackageTest {

    private static final Map<String, String> FILES =
            ProblemPackage.of(StandardSuite.cases()).stream().collect(toMap(TextFile::path, TextFile::text));

    @Test
    void everyFileHasANameAndLineEndsThatTheFormatAllows() {
        assertThat(FILES).allSatisfy((path, text) -> {
            assertThat(path.split("/", -1)).allMatch(name -> name.matches("[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]"));
            assertThat(text).endsWith("\n").doesNotContain("\r", "\uFEFF");
        });
    }

    @Test
    void hasTheLimitsAndNoLicence() {
        Map<String, Object> metadata = new Yaml().load(FILES.get("problem.yaml"));

        assertThat(metadata).containsOnlyKeys("name", "uuid", "keywords", "validation", "limits");
        assertThat(metadata.get("limits")).isEqualTo(Map.of("time_multiplier", 3, "memory", 128));
        assertThat(FILES.get("domjudge-problem.ini")).isEqualTo("timelimit = 1\n");
        assertThat(FILES.values()).noneMatch(text -> text.matches("(?is).*(licen[cs]e|copyright).*"));
    }

    @Test
    void showsTheThreeSamplesAndKeepsEveryOtherCaseSecret() {
        assertThat(textsOf("data/sample/", ".ans")).containsExactly("9\n", "21\n", "13\n");
        assertThat(Stream.concat(textsOf("data/sample/", ".in").stream(), textsOf("data/secret/", ".in").stream()))
                .containsExactlyInAnyOrderElementsOf(
                        StandardSuite.cases().stream().map(TestCase::input).toList());
    }

    @Test
    void hasBothStatementsAsPlainTextToo() {
        assertThat(FILES.get("problem_statement/problem.txt"))
                .startsWith("Snake\n")
                .contains("\nInput\n", "(2 ≤ N ≤ 100)", "\n뱀\n", "\n입력\n")
                .doesNotContain("\\", "$", "{", "%");
    }

    private static List<String> textsOf(String folder, String ending) {
        return FILES.keySet().stream()
                .filter(path -> path.startsWith(folder) && path.endsWith(ending))
                .sorted()
                .map(FILES::get)
                .toList();
    }
}
