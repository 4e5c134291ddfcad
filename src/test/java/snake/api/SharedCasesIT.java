package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;
import snake.core.format.text.ContestText;

/** Inputs that other people published. They are not ours to ship, so they lie outside the project. */
@EnabledIfSystemProperty(named = "snake.shared", matches = ".+", disabledReason = "-Dsnake.shared names no folder")
class SharedCasesIT extends ServiceTest {
    private final Path shared = Path.of(System.getProperty("snake.shared"));

    @ParameterizedTest
    @ValueSource(strings = {"3190", "10875"})
    void everyCaseGivesItsAnswer(String problem) throws IOException {
        for (Path input : files("cases/" + problem, ".in")) {
            String answer = Files.readString(Path.of(input.toString().replaceFirst("in$", "out")))
                    .strip();

            assertThat(post(SIMULATIONS + "?inputFormat=" + problem, Files.readAllBytes(input), WANTING_TEXT)
                            .text())
                    .as(input.toString())
                    .isEqualTo(answer + "\n");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "one-apple-line-too-many, line 6, one more apple",
        "repeated-turn-time, line 8, at most once a second",
        "three-games-in-one-file, line 11, /batch",
        "turn-at-zero, line 4, time 0 is too early"
    })
    void aMalformedFileIsToldTheLineAndTheCause(String name, String line, String cause) throws IOException {
        Answer answer = post(SIMULATIONS, Files.readAllBytes(shared.resolve("cases/malformed/" + name + ".in")));

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.detail()).containsIgnoringCase(line + ":").contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {SIMULATIONS, BATCH, "/api/v1/diagnoses"})
    void everyFileOfTheJsonSuiteIsRefusedForTheRightReason(String target) throws IOException {
        for (Path file : files("json-syntax", ".json")) {
            Answer answer = post(target, Files.readAllBytes(file), AS_JSON);
            boolean isJson = file.getFileName().toString().startsWith("y_");

            assertThat(answer.json().path("type").asString())
                    .as(file.toString())
                    .isEqualTo(isJson ? "/problems/invalid-game" : "/problems/unreadable-body");
            assertThat(answer.text()).doesNotContain("Exception", "jackson");
            assertThat(post(target, Files.readAllBytes(file)).status())
                    .as("%s untyped", file)
                    .isEqualTo(400);
        }
    }

    @Test
    void theLongestSampleOfTheBenchmarksIsThePublishedOne() throws IOException {
        assertThat(ContestText.of(Samples.longest()))
                .isEqualTo(Files.readString(shared.resolve("cases/3190/longest.in")));
    }

    private List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.list(shared.resolve(folder))) {
            List<Path> files = all.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
            assertThat(files).isNotEmpty();
            return files;
        }
    }
}
