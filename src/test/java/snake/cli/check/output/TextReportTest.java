package snake.cli.check.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.solver.judge.Programs.CRASH;
import static snake.solver.judge.Programs.RIGHT;
import static snake.solver.judge.Programs.UNMARKED_START;
import static snake.solver.judge.Programs.prints;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.cli.check.process.Execution;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.judge.Programs;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.RunEnding;
import snake.solver.testcase.StandardSuite;

class TextReportTest {
    private static final String LONG_GAMES = "only on long games";

    private Locale locale = Locale.ENGLISH;
    private CheckSettings.Runner runner = CheckSettings.Runner.COMMAND;
    private boolean windows;

    @Test
    void showsBothStreamsBesideTheRightGame() {
        String report = report(
                input -> new Execution(RunEnding.EXITED, 0, UNMARKED_START.answer(input) + "\n", "one\ntwo\nthree\n"));

        assertThat(report)
                .contains("1 (1,2) 2 eats, turns D | 5 | one", "3 (2,1) 4 eats, turns D | | three")
                .contains("4 (1,1) 4 hits the body");
    }

    @Test
    void givesAConditionWithItsFirstSecond() {
        Solution noLeftFromWest = Source.SETS
                .with("if (turn != 0)", "if (turn == 1 || turn == -1 && right != -1)")
                .compile();

        assertThat(report(input -> prints(noLeftFromWest.answer(input))))
                .containsPattern("Your program .* such games.* On this input that first happens in second 3\\.");
    }

    @Test
    void saysFirstThatTheAnswersAreRightUnderDebugPrints() {
        assertThat(report(input -> prints("at 1 2\n" + RIGHT.answer(input))))
                .startsWith("FAILED, but the answers are right: only the extra output must go.")
                .contains("| at 1 2")
                .doesNotContain("Right answer", "Your answer");
    }

    @Test
    void doesNotSendAProgramThatPrintsTooMuchLookingForRecursion() {
        Execution flood = new Execution(RunEnding.TOO_MUCH_OUTPUT, 0, "0 0 0\n", "");

        assertThat(report(input -> RIGHT.answer(input) >= 200 ? flood : prints("0 0 0\n" + RIGHT.answer(input))))
                .startsWith("FAILED, but the answers are right")
                .doesNotContain(LONG_GAMES, "were not judged");
    }

    @Test
    void claimsNoAnswerAmongPrintsThatHideIt() {
        assertThat(report(input -> prints("0\n" + RIGHT.answer(input) * 7 + "\n0\n")))
                .contains("cannot be picked out of the prints")
                .doesNotContain("answers are right", "Wrong answer");
    }

    @Test
    void seesNoAnswerInAProgramThatPrintsOnlyLists() {
        assertThat(report(input -> prints("[[0, 0]]\n[[0, 1], [0, " + RIGHT.answer(input) % 5 + "]]\n")))
                .contains("The answer cannot be picked out of the output")
                .doesNotContain("around the answer", "Wrong answer");
    }

    @Test
    void saysThatAProgramWithOnlyAFaultDidAnswer() {
        String report = report(input -> prints(RIGHT.answer(input))
                .withSanitizerReport(input.startsWith("100\n") ? "a.c:3: index 100 out of bounds" : null));

        assertThat(report)
                .containsPattern("Right answer: (\\d+) Your answer: \\1, which is right")
                .contains("The sanitizer finds a fault when")
                .doesNotContain("no answer", "mistake");
    }

    @Test
    void namesAMistakeThoughAFaultSpoilsOtherAnswers() {
        String report = report(input -> RIGHT.answer(input) > 50
                ? prints(7).withSanitizerReport("a.c:3: index 50 out of bounds")
                : prints(UNMARKED_START.answer(input)));

        assertThat(report)
                .contains("index 50", "Your program has this mistake: The start cell is not marked")
                .doesNotContain("no answer");
    }

    @Test
    void followsTheSanitizerAndNotTheGarbageThatAFewLongGamesMeet() {
        String report = report(input -> {
            long answer = RIGHT.answer(input);
            return input.contains(" L")
                    ? prints(Math.min(answer, 83)).withSanitizerReport("a.cpp:3: heap-buffer-overflow")
                    : prints(answer);
        });

        assertThat(report)
                .contains("Wrong answer on", "The sanitizer finds a fault when the input has an L")
                .contains("Smallest failing input found: 2 0 1 1 L ")
                .doesNotContain("lasts at least");
    }

    @ParameterizedTest
    @CsvSource({
        "OUT_OF_TIME, 0, hangs",
        "OUT_OF_MEMORY, 0, hangs",
        "EXITED, 1, crashes",
        "EXITED, 0, crashes or gives no answer"
    })
    void saysInAConditionWhyThereIsNoAnswer(RunEnding ending, int exitCode, String verb) {
        runner = CheckSettings.Runner.BROWSER;

        assertThat(report(input ->
                        input.contains(" L") ? new Execution(ending, exitCode, "", "") : prints(RIGHT.answer(input))))
                .contains("Your program " + verb + " when the input has an L");
    }

    @Test
    void givesTheOneAnswerOfAProgramThatAlsoCrashes() {
        Function<String, Execution> program = input -> input.lines().count() > 8 ? Programs.CRASH : prints(1);

        assertThat(report(program)).contains("fails in every game tried", "Every answer that it gives is 1.");
        assertThat(Programs.check("", program).inOneLine()).startsWith("Every answer is 1; Crashes");
    }

    @Test
    void tellsAProgramThatEndsAtOnceToCheckItsStartingDirection() {
        assertThat(report(input -> prints(1))).containsSubsequence("[ENDS_AT_ONCE]", "starting direction is east");
    }

    @Test
    void namesALikelyMistakeBesideAnotherBug() {
        String report = report(input -> prints(input.startsWith("7\n") ? 777 : RIGHT.answer(input) + 1));

        assertThat(report).containsSubsequence("likely", "[ONE_SECOND_EXTRA]", "another bug");
    }

    @Test
    void saysWhatStaysOpenWhenTheSearchCannotGoOn() {
        assertThat(report(input -> RIGHT.answer(input) > 200 ? Programs.OUT_OF_TIME : prints(RIGHT.answer(input) + 1)))
                .contains("had to stop early");
        assertThat(report(input -> prints(RIGHT.answer(input) + 1))).doesNotContain("had to stop early");
    }

    @Test
    void namesMemoryForAProgramThatKeepsAllocating() {
        assertThat(report(input -> new Execution(RunEnding.OUT_OF_MEMORY, 0, "", "")))
                .contains("More than 1024 MiB of memory", "none (it ran out of memory)")
                .doesNotContain("Still running");
    }

    @Test
    void putsAStackTraceBelowTheTableWithItsLine() {
        String errors = "debug\nException in thread \"main\" java.lang.Error\n\tat Main.main(Main.java:7)\n";
        Execution crash = new Execution(RunEnding.EXITED, 1, "", errors).withCrashLine("Main.java:7: row += dr[d];");

        assertThat(report(input -> input.contains(" L") ? crash : prints(RIGHT.answer(input))))
                .containsSubsequence(
                        "| debug", "hits the wall", "It crashed with: | Exception in", "| Main.java:7: row += dr[d];")
                .containsOnlyOnce("Exception in");
    }

    @Test
    void blamesLongGamesOnlyIfNoShortOneFails() {
        List<String> suite =
                StandardSuite.cases().stream().map(each -> each.input()).toList();

        assertThat(report(input -> RIGHT.answer(input) > 1000 ? CRASH : prints(RIGHT.answer(input))))
                .contains(LONG_GAMES);
        assertThat(report(input -> RIGHT.answer(input) > (suite.contains(input) ? 1000 : 14)
                        ? CRASH
                        : prints(RIGHT.answer(input))))
                .doesNotContain(LONG_GAMES);
    }

    @ParameterizedTest
    @CsvSource({
        "'\033[33m%d\033[39m', colour codes, '| 2 '",
        "'\uFEFF%d', byte-order mark, '| <BOM>2 '",
        "'\u200B%d', Extra output, '| <U+200B>2 '"
    })
    void readsTheAnswerAmongInvisibleCharactersAndNamesThem(String format, String name, String shown) {
        assertThat(report(input -> prints(format.formatted(RIGHT.answer(input)))))
                .contains("the answers are right", name, shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'",
                "Error: ENOENT: no such file or directory, open 'in.txt'",
                "java.io.FileNotFoundException: in.txt (지정된 파일을 찾을 수 없습니다)",
                "java.nio.file.NoSuchFileException: in.txt"
            })
    void namesTheFileThatAProgramMissed(String errors) {
        assertThat(report(input -> new Execution(RunEnding.EXITED, 1, "", errors)))
                .contains("It opens a file that does not exist", "--input-file", "in.txt");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SyntaxError: invalid syntax",
                "ValueError: too many values to unpack",
                "python3: can't open file 'a.py': [Errno 2] No such file or directory"
            })
    void doesNotSpeakOfAnInputFileWithoutEvidence(String errors) {
        assertThat(report(input -> new Execution(RunEnding.EXITED, 1, "", errors)))
                .contains(errors)
                .doesNotContain("--input-file");
    }

    @Test
    void tellsAProgramThatWritesAFileToPrint() {
        assertThat(report(input -> prints("").withAnswerInAFile()))
                .contains("It wrote its answer to a file. It must print")
                .doesNotContain("--input-file");
    }

    @Test
    void tellsAProgramThatSplitsOnCrlfSo() {
        assertThat(report(input -> prints(input.contains("\r\n") ? RIGHT.answer(input) : 1)))
                .contains("CR LF")
                .doesNotContain("--input-file");
    }

    @ParameterizedTest
    @CsvSource({
        "false, 139, exit code 139. That is a segmentation fault, ulimit -s",
        "true, -1073741819, exit code 0xC0000005. That is an access violation, index out of range",
        "true, -1073741571, exit code 0xC00000FD. That is a stack overflow, on Windows to 1 or 2 MB",
        "true, -1073741676, exit code 0xC0000094. That is an arithmetic fault, division by zero",
        "true, 139, exit code 139. | boom, Input"
    })
    void explainsTheExitCodesOfEachSystem(boolean onWindows, int exitCode, String meaning, String advice) {
        windows = onWindows;

        assertThat(report(input -> new Execution(RunEnding.EXITED, exitCode, "", "boom")))
                .contains(meaning, advice);
    }

    @Test
    void doesNotSpeakOfTheStackLimitToASourceWhichHasItLifted() {
        runner = CheckSettings.Runner.SOURCE;

        assertThat(report(input -> new Execution(RunEnding.EXITED, 139, "", "")))
                .contains("segmentation fault")
                .doesNotContain("ulimit");
    }

    @Test
    void showsBothEndsOfACrashsErrorOutputAsPlainText() {
        String errors = "first\033[2J\007\n" + "middle\n".repeat(100) + "last\n";

        assertThat(report(input -> new Execution(RunEnding.EXITED, 1, "", errors)))
                .contains("| first<U+0007>", "| ...", "| last", "none (it crashed)")
                .doesNotContain("| middle ".repeat(5));
    }

    @Test
    void saysThatAnAnswerCameBeforeTheCrash() {
        assertThat(report(input -> new Execution(RunEnding.EXITED, 1, RIGHT.answer(input) + "\n", "boom")))
                .containsPattern("Right answer: (\\d+) Your answer: \\1, but then it crashed")
                .doesNotContain("none");
    }

    @Test
    void showsAConditionBesideAnInputOnWhichItHolds() {
        String smallest = StandardSuite.named("smallest-board").input();
        String report = report(input -> {
            boolean fails = input.equals(smallest) || input.startsWith("100\n");
            return prints(RIGHT.answer(input) * (fails ? 3 : 1));
        });

        assertThat(report)
                .containsSubsequence("input found: 2 0 1 5 ", "Your program fails when", "but this one is: 100 ");
    }

    @Test
    void speaksKorean() {
        locale = Locale.KOREAN;

        assertThat(report(input -> prints(UNMARKED_START.answer(input))))
                .contains("찾아낸 가장 작은 반례", "4 (1,1) 4 몸에 충돌", "[START_CELL_UNMARKED]");
    }

    /** With all white space as single spaces, since lines are wrapped and padded. */
    private String report(Function<String, Execution> program) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CheckSettings settings = new CheckSettings(runner, StandardSuite.cases(), false, Programs.LIMITS, windows);
        new TextReport(
                        new ReportContext(
                                locale, "http://page/", settings.cases().size(), false),
                        new PrintStream(out, true, UTF_8))
                .print(Programs.check("a.py", (input, limit) -> program.apply(input), settings, locale));
        return out.toString(UTF_8).replaceAll("\\s+", " ");
    }
}
