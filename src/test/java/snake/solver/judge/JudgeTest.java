package snake.solver.judge;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static snake.solver.judge.Programs.CRASH;
import static snake.solver.judge.Programs.OUT_OF_TIME;
import static snake.solver.judge.Programs.RIGHT;
import static snake.solver.judge.Programs.UNMARKED_START;
import static snake.solver.judge.Programs.prints;
import static snake.solver.judge.Programs.twoWays;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program;
import snake.core.engine.Engine;
import snake.core.format.text.TextGame;
import snake.solver.diagnosis.Explanation;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.report.VerdictSummary;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.Symptom;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

class JudgeTest {
    private static final int CASES = StandardSuite.cases().size();

    private final List<String> inputs = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"%d", "%d\n", "%d\r\n", " %d \n\n"})
    void passesARightProgramWhateverSpaceItPrints(String format) {
        Verdict verdict = judge(input -> prints(format.formatted(RIGHT.answer(input))));

        assertThat(verdict.kind()).isEqualTo(VerdictKind.PASSED);
        assertThat(inputs).hasSize(CASES);
    }

    @Test
    void shrinksTheFailureByRunningTheProgramAgainAndCountsOnlyTheCases() {
        Solution tooNear = Source.GRID.with("r >= n ||", "r >= n || r == 9 ||").compile();

        Verdict verdict = judge(input -> prints(tooNear.answer(input) + "\n"));

        assertThat(inputs).hasSizeGreaterThan(CASES);
        assertThat(verdict.diagnosis().counterexample().input()).isEqualTo("10\n0\n1\n1 D\n");
        assertThat(verdict.passed() + verdict.failed()).isEqualTo(CASES);
        assertThat(verdict.secondToShow(verdict.counterexample().orElseThrow())).isEqualTo(10);
    }

    @Test
    void namesAMistakeAndACrashOnLongGamesSideBySide() {
        Verdict verdict =
                judge(input -> RIGHT.answer(input) > 1000 ? CRASH : prints(UNMARKED_START.answer(input) + ""));

        assertThat(verdict.symptoms())
                .extracting(ObservedSymptom::symptom, ObservedSymptom::longGamesOnly)
                .containsExactly(tuple(Symptom.WRONG_ANSWER, false), tuple(Symptom.CRASH, true));
        assertThat(verdict.diagnosis().explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of("START_CELL_UNMARKED"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n2\n%d\n", "%d\n3\n", "at 1 2\n%d\ntook 7 ms", "1\n2\nAnswer: %d", "%d.0", "0%d"})
    void reportsDebugPrintsAndBlamesNoRule(String format) {
        Verdict verdict = judge(input -> prints(format.formatted(RIGHT.answer(input))));

        assertThat(verdict.failed()).isEqualTo(CASES);
        assertThat(verdict.symptoms()).extracting(ObservedSymptom::symptom).containsExactly(Symptom.EXTRA_OUTPUT);
        assertThat(verdict.kind()).isEqualTo(VerdictKind.ONLY_EXTRA_OUTPUT);
    }

    @Test
    void blamesNoRuleForAnAnswerBetweenConstantPrints() {
        assertThat(judge(input -> prints("1\n" + RIGHT.answer(input) + "\n2")).kind())
                .isEqualTo(VerdictKind.ANSWER_UNCLEAR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d\ndebug %d\n", "t = %2$d\n%1$d\n"})
    void doesNotTakeALabelledDebugPrintForTheAnswer(String format) {
        Verdict verdict = judge(input -> prints(format.formatted(RIGHT.answer(input) - 1, RIGHT.answer(input))));

        assertThat(verdict.kind()).isEqualTo(VerdictKind.WRONG_GAME);
        assertThat(verdict.cases()).noneMatch(GradedRun::hasRightAnswer);
    }

    @Test
    void takesALabelledAnswerBelowAPrintOfTheBoardSize() {
        Verdict verdict =
                judge(input -> prints(input.lines().findFirst().orElse("") + "\nAnswer: " + RIGHT.answer(input)));

        assertThat(verdict.kind()).isEqualTo(VerdictKind.ONLY_EXTRA_OUTPUT);
    }

    @Test
    void namesAMistakeAmongDebugPrints() {
        Verdict verdict = judge(input -> prints(RIGHT.answer(input) + 1 + "\n7\n"));

        assertThat(verdict.symptoms())
                .extracting(ObservedSymptom::symptom)
                .containsExactly(Symptom.WRONG_ANSWER, Symptom.EXTRA_OUTPUT);
        assertThat(verdict.diagnosis().explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of("ONE_SECOND_EXTRA"));
    }

    @Test
    void reportsAWrongLastLineUnderDebugPrintsThoughNoMistakeFits() {
        Verdict verdict = judge(input -> prints("1 2\n1 3\n" + RIGHT.answer(input) * 3 + "\n"));

        assertThat(verdict.symptoms())
                .extracting(ObservedSymptom::symptom)
                .containsExactly(Symptom.WRONG_ANSWER, Symptom.EXTRA_OUTPUT);
    }

    @Test
    void seesThatAProgramIsNotReadingItsInput() {
        Verdict verdict = judge(input -> prints("9\n"));

        assertThat(verdict.symptoms()).extracting(ObservedSymptom::symptom).containsExactly(Symptom.SAME_ANSWER);
        assertThat(verdict.kind()).isEqualTo(VerdictKind.NOT_PLAYING);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void takesAProgramThatDiesAtOnceForOneThatReadsItsInput(int second) {
        Verdict verdict = judge(input -> prints(second));

        assertThat(verdict.symptoms()).extracting(ObservedSymptom::symptom).containsExactly(Symptom.WRONG_ANSWER);
        assertThat(verdict.kind()).isEqualTo(VerdictKind.WRONG_GAME);
    }

    @Test
    void takesAProgramThatMissesAnEmptyInputForOneThatReadsIt() {
        assertThat(judge(input -> input.isBlank() ? CRASH : prints(7)).kind()).isEqualTo(VerdictKind.WRONG_GAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "undefined", "18446744073709551615"})
    void reportsAnOutputWithoutAUsableNumber(String output) {
        assertThat(judge(input -> prints(output)).symptoms())
                .extracting(ObservedSymptom::symptom)
                .containsExactly(Symptom.NO_NUMBER);
    }

    @Test
    void failsARightAnswerWithAnErrorExit() {
        Verdict verdict = judge(input -> new Execution(RunEnding.EXITED, 1, RIGHT.answer(input) + "\n", ""));

        assertThat(verdict.crashed()).isEqualTo(CASES);
        assertThat(verdict.kind()).isEqualTo(VerdictKind.NOT_PLAYING);
        assertThat(VerdictReport.of(verdict, Locale.ENGLISH).summary())
                .extracting(VerdictSummary::codes, VerdictSummary::rightAnswers)
                .containsExactly("CRASH", CASES);
    }

    @Test
    void takesNoDebugPrintBeforeACrashForARightAnswer() {
        Verdict verdict = judge(input -> new Execution(RunEnding.EXITED, 1, "0\n" + RIGHT.answer(input) + "\n", ""));

        assertThat(VerdictReport.of(verdict, Locale.ENGLISH).summary().rightAnswers())
                .isZero();
    }

    @Test
    void searchesNoLongGameOnceThreeHaveTimedOut() {
        Verdict verdict = judge(input -> RIGHT.answer(input) > 1000 ? OUT_OF_TIME : prints(RIGHT.answer(input) + ""));

        assertThat(inputs).filteredOn(input -> RIGHT.answer(input) > 1000).hasSize(5);
        assertThat(verdict.failed()).isEqualTo(5);
        assertThat(verdict.symptoms())
                .extracting(ObservedSymptom::symptom, ObservedSymptom::longGamesOnly)
                .containsExactly(tuple(Symptom.TIME_LIMIT, true));
    }

    @Test
    void stillShrinksTheWrongAnswerOfAProgramThatIsStoppedOnEveryLongGame() {
        Solution tooNear = Source.GRID.with("r >= n ||", "r >= n || r == 9 ||").compile();

        Verdict verdict = judge(input -> RIGHT.answer(input) > 1000 ? OUT_OF_TIME : prints(tooNear.answer(input)));

        assertThat(verdict.diagnosis().counterexample().input()).isEqualTo("10\n0\n1\n1 D\n");
    }

    @Test
    void findsWhenAProgramHangsWithoutWaitingOutTheLimitEachTime() {
        List<Duration> waits = new ArrayList<>();
        Program hangsOnASecondTurn = (input, limit) -> {
            if (input.lines().filter(line -> line.matches("\\d+ [LD]")).count() < 2) {
                return prints(RIGHT.answer(input));
            }
            waits.add(limit);
            return OUT_OF_TIME;
        };

        Verdict verdict = Programs.judge(hangsOnASecondTurn, 1);

        assertThat(verdict.diagnosis().conditions()).isNotEmpty();
        assertThat(verdict.counterexample().orElseThrow().testCase().game().boardSize())
                .isEqualTo(2);
        long largeGames =
                StandardSuite.cases().stream().filter(TestCase::isLarge).count();
        assertThat(waits)
                .filteredOn(Programs.TIME_LIMIT::equals)
                .hasSizeLessThanOrEqualTo((int) largeGames + CaseResults.MAX_STOPS + 1);
    }

    @Test
    void showsALoopThatAllocatesAsOutOfMemoryThoughTheSearchDidNotWaitForThat() {
        Program allocatesOnALeftTurn = (input, limit) -> {
            if (!input.contains(" L")) {
                return prints(RIGHT.answer(input));
            }
            return limit.equals(Programs.TIME_LIMIT) ? new Execution(RunEnding.OUT_OF_MEMORY, 0, "", "") : OUT_OF_TIME;
        };

        Verdict verdict = Programs.judge(allocatesOnALeftTurn, 1);

        assertThat(verdict.diagnosis().conditions()).isNotEmpty();
        assertThat(verdict.counterexample().orElseThrow().symptoms()).containsExactly(Symptom.MEMORY_LIMIT);
    }

    @Test
    void showsNoInputAsATimeOutThatEndsWithinTheLimit() {
        Set<String> cases = StandardSuite.cases().stream().map(TestCase::input).collect(toSet());
        Program slowOnNewInputs =
                (input, limit) -> (cases.contains(input) ? RIGHT.answer(input) > 5 : !limit.equals(Programs.TIME_LIMIT))
                        ? OUT_OF_TIME
                        : prints(RIGHT.answer(input));

        Verdict verdict = Programs.judge(slowOnNewInputs, 1);

        assertThat(cases)
                .contains(verdict.counterexample().orElseThrow().testCase().input());
    }

    @Test
    void diagnosesAWrongRuleThoughASanitizerObjectsToEveryRun() {
        Verdict verdict = judge(input -> prints(UNMARKED_START.answer(input)).withSanitizerReport("a.c:3: index -1"));

        assertThat(verdict.passed()).isZero();
        assertThat(verdict.diagnosis().explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of("START_CELL_UNMARKED"));
    }

    @Test
    void triesGamesOfOtherKindsBeforeItGivesUpOnAProgramThatHangs() {
        Verdict verdict = judge(input -> hitsAWall(input) ? OUT_OF_TIME : prints(RIGHT.answer(input)));

        assertThat(VerdictReport.of(verdict, Locale.ENGLISH).diagnosis().conditions())
                .singleElement()
                .satisfies(condition -> assertThat(condition.text()).contains("the head hits a wall"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d.0", "%d\n3", "7\nAnswer: %d", "8 %d"})
    void readsTheAnswerOfOneGameAsItDoesInAWholeCheck(String format) {
        Program program = (input, limit) -> prints(format.formatted(RIGHT.answer(input)));

        VerdictReport report = Programs.check("", program, Programs.onlyGame("8 0 1 9 D"), Locale.ENGLISH)
                .report();

        assertThat(report.example().printed()).isEqualTo(8);
        assertThat(report.kind()).isEqualTo(VerdictKind.ONLY_EXTRA_OUTPUT);
    }

    @Test
    void offersAFileToAProgramThatPrintsTheSameWithoutOne() {
        Verdict verdict = Programs.judge(twoWays(input -> prints(1), input -> prints(RIGHT.answer(input))), 1);

        assertThat(verdict.kind()).isEqualTo(VerdictKind.NEEDS_FILE);
        assertThat(verdict.passed()).isEqualTo(CASES);
    }

    @Test
    void offersNoFileToAWrongProgramThatAnswersWithoutOne() {
        Verdict verdict = Programs.judge(twoWays(input -> prints(RIGHT.answer(input) + 1), input -> CRASH), 1);

        assertThat(verdict.runs()).noneMatch(run -> run.plan().withFile());
        assertThat(verdict.diagnosis().explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of("ONE_SECOND_EXTRA"));
    }

    @Test
    void takesNoDifferenceBetweenTwoFailuresForANeedOfAFile() {
        Execution outOfMemory = new Execution(RunEnding.OUT_OF_MEMORY, 0, "", "");

        Verdict verdict = Programs.judge(twoWays(input -> outOfMemory, input -> OUT_OF_TIME), 1);

        assertThat(VerdictReport.of(verdict, Locale.ENGLISH).notes()).isEmpty();
        assertThat(verdict.symptoms()).extracting(ObservedSymptom::symptom).containsExactly(Symptom.MEMORY_LIMIT);
    }

    @Test
    void givesAFileToAProgramWhoseBugShowsOnOneOfTheFirstGames() {
        Verdict verdict = Programs.judge(
                twoWays(input -> OUT_OF_TIME, input -> hitsAWall(input) ? OUT_OF_TIME : prints(RIGHT.answer(input))),
                1);

        assertThat(verdict.kind()).isEqualTo(VerdictKind.WRONG_GAME);
        assertThat(verdict.cases()).allMatch(run -> run.plan().withFile());
    }

    @Test
    void takesBackAFileThatOnlySilencesAProgram() {
        Verdict verdict = Programs.judge(twoWays(input -> prints(1), input -> prints("")), 1);

        assertThat(verdict.symptoms()).extracting(ObservedSymptom::symptom).containsExactly(Symptom.WRONG_ANSWER);
    }

    @Test
    void blamesAFullStackOnTheBrowserOnlyOnLargeGames() {
        Execution fullStack = new Execution(RunEnding.OUT_OF_STACK, 1, "", "");

        assertThat(judge(input -> RIGHT.answer(input) > 500 ? fullStack : prints(RIGHT.answer(input)))
                        .kind())
                .isEqualTo(VerdictKind.BROWSER_LIMIT);
        assertThat(judge(input -> fullStack).symptoms())
                .extracting(ObservedSymptom::symptom)
                .containsExactly(Symptom.CRASH);
        assertThat(Programs.check("", (input, limit) -> fullStack, Programs.onlyGame("30 0 1 1 L"), Locale.ENGLISH)
                        .report()
                        .kind())
                .isEqualTo(VerdictKind.UNDIAGNOSED);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 6})
    void neverConcludesInSilence(int oneIn) {
        Verdict verdict = judge(input -> {
            Random dice = RandomCases.randomFor(input.replace("\r", "").hashCode());
            boolean fails = input.lines().count() > 4 && dice.nextInt(oneIn) > 0;
            return prints(RIGHT.answer(input) + (fails ? 5 + dice.nextInt(50) : 0));
        });

        assertThat(verdict.diagnosis().conclusive()).isTrue();
        assertThat(VerdictReport.of(verdict, Locale.ENGLISH).diagnosis().conditions())
                .isNotEmpty();
    }

    private static boolean hitsAWall(String input) {
        return Engine.play(TextGame.readContestInput(input)).cause().name().equals("WALL");
    }

    private Verdict judge(Function<String, Execution> program) {
        return Programs.judge(input -> {
            inputs.add(input);
            return program.apply(input);
        });
    }
}
