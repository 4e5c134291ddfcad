package snake.solver.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.support.Platforms.assumeInstalled;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snake.cli.Call;
import snake.core.format.text.ContestText;
import snake.core.format.text.TextGame;
import snake.core.game.fault.BadInputException;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Explanation;
import snake.solver.testcase.StandardSuite;

/** Runs the validator and every submission of the package that {@code cases} writes. */
class ProblemPackageIT {

    private static final int VALID = 42;
    private static final int INVALID = 43;
    private static final String SAMPLE = StandardSuite.named("sample-1").input();

    @TempDir
    static Path folder;

    private static String python;

    private record Run(int exitCode, String output) {}

    @BeforeAll
    static void writeThePackage() {
        assumeInstalled("python3");
        // A version manager's script in front of Python would take longer than the programs do.
        python = run("", "python3", "-c", "import sys; print(sys.executable)")
                .output()
                .strip();
        assertThat(Call.of("cases", folder.toString(), "--format", "icpc").exitCode())
                .isZero();
    }

    @Test
    void theValidatorAcceptsAllTheData() throws IOException {
        assertThat(inputs()).hasSameSizeAs(StandardSuite.cases());
        for (Path input : inputs()) {
            assertThat(validate(Files.readString(input))).as("%s", input).isEqualTo(VALID);
        }
    }

    static Stream<String> inputsJustOutsideTheContest() {
        String hundredAndOneApples =
                StandardSuite.named("hundredth-apple").input().replaceFirst("\n100\n", "\n101\n59 59\n");
        String hundredAndOneTurns =
                StandardSuite.named("hundredth-turn").input().replace("\n100\n", "\n101\n") + "999 L\n";
        return Stream.of(
                "",
                "1\n0\n1\n1 L\n",
                "101\n0\n1\n1 L\n",
                "2\n0\n0\n",
                "2\n0\n1\n0 L\n",
                "2\n0\n1\n10001 L\n",
                "2\n1\n1 1\n1\n1 L\n",
                "2\n2\n1 2\n1 2\n1\n1 L\n",
                "2\n0\n2\n1 L\n1 D\n",
                "2\n0\n1\n1 R\n",
                "２\n0\n1\n1 L\n",
                "\uFEFF" + SAMPLE,
                SAMPLE.strip(),
                SAMPLE + "\n",
                SAMPLE.replace("\n", "\r\n"),
                hundredAndOneApples,
                hundredAndOneTurns);
    }

    @ParameterizedTest
    @MethodSource("inputsJustOutsideTheContest")
    void theValidatorRefusesAnInputJustOutsideTheContest(String input) {
        assertThat(validate(input)).isEqualTo(INVALID);
    }

    @Test
    void theValidatorAgreesWithTheServiceOnChangedInputs() {
        Random random = new Random(3190);
        List<Integer> verdicts = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            int at = random.nextInt(SAMPLE.length());
            String letter = String.valueOf("0123456789 \nLDl-+".charAt(random.nextInt(17)));
            String input = new StringBuilder(SAMPLE)
                    .replace(at, at + random.nextInt(2), letter)
                    .toString();

            verdicts.add(validate(input));

            assertThat(verdicts.get(i)).as(input).isEqualTo(isExactContestText(input) ? VALID : INVALID);
        }
        assertThat(verdicts).contains(VALID, INVALID);
    }

    @Test
    void theAcceptedProgramsGiveEveryAnswer(@TempDir Path build) throws IOException {
        assumeInstalled("g++");
        Path accepted = folder.resolve("submissions/accepted");
        String compiled = build.resolve("a.exe").toString();
        assertThat(accepted.toFile().list()).containsExactlyInAnyOrder("entry_times.cpp", "queue_of_cells.py");
        assertThat(run("", "g++", "-Wall", "-Wextra", "-Werror", "-o", compiled, accepted + "/entry_times.cpp")
                        .exitCode())
                .isZero();

        for (Path input : inputs()) {
            Run right = new Run(0, Files.readString(Path.of(FilenameUtils.removeExtension(input.toString()) + ".ans")));
            assertThat(run(Files.readString(input), compiled)).isEqualTo(right);
            assertThat(run(Files.readString(input), python, accepted + "/queue_of_cells.py"))
                    .isEqualTo(right);
        }
    }

    static Stream<String> wrongPrograms() {
        return Stream.of(folder.resolve("submissions/wrong_answer").toFile().list())
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("wrongPrograms")
    void aWrongProgramNeverCrashesAndHasTheMistakeThatItIsNamedFor(String name) throws IOException {
        List<Attempt> attempts = new ArrayList<>();
        for (Path file : inputs()) {
            String input = Files.readString(file);
            Run run = run(
                    input,
                    python,
                    "-S",
                    folder.resolve("submissions/wrong_answer/" + name).toString());
            assertThat(run.exitCode()).isZero();
            attempts.add(new Attempt(
                    input,
                    TextGame.readContestInput(input),
                    Long.valueOf(run.output().strip())));
        }

        assertThat(Diagnoser.diagnose(attempts).explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of(FilenameUtils.getBaseName(name).toUpperCase(Locale.ROOT)));
    }

    private static boolean isExactContestText(String input) {
        try {
            return ContestText.of(TextGame.readContestInput(input)).equals(input);
        } catch (BadInputException e) {
            return false;
        }
    }

    private static List<Path> inputs() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("data"))) {
            return files.filter(file -> file.toString().endsWith(".in")).toList();
        }
    }

    private static int validate(String input) {
        return run(
                        input,
                        python,
                        "-S",
                        folder.resolve("input_validators/validate.py").toString())
                .exitCode();
    }

    private static Run run(String input, String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(StandardCharsets.UTF_8));
            }
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Run(process.onExit().join().exitValue(), output.replace("\r", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
