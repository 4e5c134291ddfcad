package snake.cli.check;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.support.Platforms.assumeInstalled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.cli.Call;
import snake.cli.check.submission.Submissions;
import snake.solver.testcase.StandardSuite;
import tools.jackson.databind.JsonNode;

/** Measures real programs. Each burns CPU time by its own clock, so the machine's speed does not matter. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Needs GNU time")
class ContestLimitsIT {

    private static final String BURN = "while (clock() < 1.5 * CLOCKS_PER_SEC) {} int n,";
    private static final String TOUCH =
            "static volatile char big[%d << 20]; for (int i = 0; i < sizeof big; i += 512) big[i] = 1; int n,";

    @TempDir
    Path folder;

    @BeforeEach
    void needsTheTimeCommand() {
        assumeInstalled("time");
    }

    @Test
    void failsACProgramThatBurnsTimeUnlessTheLimitIsRaised() throws IOException {
        String program = cProgram(BURN);

        JsonNode report = check(program).json();

        assertThat(report.findValuesAsString("code")).containsExactly("TIME_LIMIT");
        assertThat(report.at("/usage/cpuSeconds/used").asDouble()).isGreaterThan(1.4);
        assertThat(report.at("/usage/cpuSeconds/exact").asBoolean()).isTrue();
        assertThat(check("--time-limit=3", program).exitCode()).isZero();
    }

    @Test
    void chargesNoTimeForSleeping() throws IOException {
        assertThat(check(cProgram("usleep(1500000); int n,")).exitCode()).isZero();
    }

    @Test
    void stopsAProgramThatSleepsOn() throws IOException {
        assertThat(check("--time-limit=0.1", cProgram("sleep(600); int n,")).prose())
                .contains("Still running after 0.5 s");
    }

    @Test
    void judgesTheMemoryOfThePlainBuildAlone() throws IOException {
        assertThat(check(cProgram(TOUCH.formatted(124))).exitCode()).isZero();
        assertThat(check(cProgram(TOUCH.formatted(129))).json().findValuesAsString("code"))
                .containsExactly("MEMORY_LIMIT");
        assertThat(check("--memory-limit=140", cProgram(TOUCH.formatted(129))).exitCode())
                .isZero();
    }

    @Test
    void measuresInsideTheSandbox() throws IOException {
        assumeInstalled("bwrap");
        Submissions.write(folder, "class/kim.c", Files.readString(Path.of(cProgram(TOUCH.formatted(300)))));

        JsonNode student =
                check("--students", folder.resolve("class").toString()).json().at("/programs/0");

        assertThat(student.findValuesAsString("code")).containsExactly("MEMORY_LIMIT");
        assertThat(student.at("/usage/memoryMib/used").asDouble()).isBetween(300.0, 310.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            python3 | snake.py  | n = int         | big = b'x' * (600 << 20); n = int
            node    | snake.js  | console.log(    | globalThis.big = Buffer.alloc(600 << 20, 1); console.log(
            java    | Sets.java | System.out.print | java.util.Arrays.fill(new byte[600 << 20], (byte) 1); System.out.print
            """)
    void tellsEachLanguageHowMuchMemoryItTook(String tool, String solution, String code, String greedy)
            throws IOException {
        assumeInstalled(tool);
        Path program = Files.writeString(folder.resolve(solution), Solutions.of(solution, code, greedy));

        JsonNode report = check(program.toString()).json();

        assertThat(report.findValuesAsString("code")).containsExactly("MEMORY_LIMIT");
        assertThat(report.at("/usage/memoryMib/used").asDouble()).isBetween(600.0, 800.0);
    }

    @Test
    void chargesJavaNoMemoryForItsGarbage() throws IOException {
        String churn =
                "for (int i = 0; i < 20000; i++) { System.getProperties().put(0, new byte[100000]); } System.out.print";
        Path program =
                Files.writeString(folder.resolve("a.java"), Solutions.of("Sets.java", "System.out.print", churn));

        assertThat(check(program.toString()).json().at("/usage/memoryMib/used").asDouble())
                .isBetween(10.0, 128.0);
    }

    private String cProgram(String start) throws IOException {
        assumeInstalled("gcc");
        String source = "#include <time.h>\n#include <unistd.h>\n" + Solutions.of("snake.c", "int n,", start);
        return Files.writeString(folder.resolve("a.c"), source).toString();
    }

    private Call check(String... arguments) throws IOException {
        Path game = Files.writeString(
                folder.resolve("game"), StandardSuite.named("longest-game").input());
        List<String> words = new ArrayList<>(List.of("check", "--json", "--case", game.toString()));
        words.addAll(List.of(arguments));
        return Call.of(words.toArray(String[]::new));
    }
}
