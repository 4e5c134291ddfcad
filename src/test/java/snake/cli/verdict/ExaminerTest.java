package snake.cli.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.check.Explanation;
import snake.check.StandardSuite;
import snake.check.solutions.MistakenPrograms;
import snake.check.solutions.Solution;
import snake.check.solutions.Source;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.Program;

class ExaminerTest {
    private static final int CASES = StandardSuite.cases().size();
    private static final Solution RIGHT = Source.GRID.compile();
    private static final Solution UNMARKED_START = MistakenPrograms.UNMARKED_START.compile();
    private static final Execution CRASH = new Execution(Ending.EXITED, 1, "", "boom");

    private final List<String> inputs = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"%d", "%d\n", "%d\r\n", " %d \n\n"})
    void passesARightProgramWhateverSpaceItPrints(String format) {
        Verdict verdict = examine(input -> prints(format.formatted(RIGHT.answer(input))));

        assertThat(verdict.diagnosis().allPassed()).isTrue();
        assertThat(inputs).hasSize(CASES);
    }

    @Test
    void shrinksTheFailureByRunningTheProgramAgainAndCountsOnlyTheCases() {
        Solution tooNear = Source.GRID.with("r >= n ||", "r >= n || r == 9 ||").compile();

        Verdict verdict = examine(input -> prints(tooNear.answer(input) + "\n"));

        assertThat(inputs).hasSizeGreaterThan(CASES);
        assertThat(verdict.diagnosis().counterexample().input()).isEqualTo("10\n0\n1\n1 D\n");
        assertThat(verdict.diagnosis().passed() + verdict.diagnosis().failed()).isEqualTo(CASES);
        assertThat(verdict.secondThatMatters(verdict.counterexample())).isEqualTo(10);
    }

    @Test
    void namesAMistakeAndACrashOnLongGamesSideBySide() {
        Verdict verdict =
                examine(input -> RIGHT.answer(input) > 1000 ? CRASH : prints(UNMARKED_START.answer(input) + ""));

        assertThat(verdict.findings())
                .extracting(Finding::symptom, Finding::longGamesOnly)
                .containsExactly(tuple(Symptom.WRONG_ANSWER, false), tuple(Symptom.CRASH, true));
        assertThat(verdict.diagnosis().explanations())
                .extracting(Explanation::mistakes, Explanation::firstWrongSecond)
                .containsExactly(tuple(List.of("START_CELL_UNMARKED"), 4L));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1\n2\n%d\n", "%d\n3\n", "at 1 2\n%d\ntook 7 ms", "1\n2\nAnswer: %d", "%d.0", "0%d", "1\n%d\n2"})
    void reportsDebugPrintsAndBlamesNoRule(String format) {
        Verdict verdict = examine(input -> prints(format.formatted(RIGHT.answer(input))));

        assertThat(verdict.diagnosis().failed()).isEqualTo(CASES);
        assertThat(verdict.findings()).extracting(Finding::symptom).containsExactly(Symptom.EXTRA_OUTPUT);
        assertThat(verdict.diagnosis().explanations()).isEmpty();
    }

    @Test
    void namesAMistakeAmongDebugPrints() {
        Verdict verdict = examine(input -> prints(RIGHT.answer(input) + 1 + "\n7\n"));

        assertThat(verdict.findings())
                .extracting(Finding::symptom)
                .containsExactly(Symptom.WRONG_ANSWER, Symptom.EXTRA_OUTPUT);
        assertThat(verdict.diagnosis().explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of("ONE_SECOND_EXTRA"));
    }

    @Test
    void reportsAWrongLastLineUnderDebugPrintsThoughNoMistakeFits() {
        Verdict verdict = examine(input -> prints("1 2\n1 3\n" + RIGHT.answer(input) * 3 + "\n"));

        assertThat(verdict.findings())
                .extracting(Finding::symptom)
                .containsExactly(Symptom.WRONG_ANSWER, Symptom.EXTRA_OUTPUT);
    }

    @Test
    void seesThatAProgramIsNotReadingItsInput() {
        Verdict verdict = examine(input -> prints("9\n"));

        assertThat(verdict.findings()).extracting(Finding::symptom).containsExactly(Symptom.SAME_ANSWER);
        assertThat(inputs).hasSize(CASES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "undefined", "18446744073709551615"})
    void reportsAnOutputWithoutAUsableNumber(String output) {
        assertThat(examine(input -> prints(output)).findings())
                .extracting(Finding::symptom)
                .containsExactly(Symptom.NO_NUMBER);
    }

    @Test
    void failsARightAnswerWithAnErrorExit() {
        Verdict verdict = examine(input -> new Execution(Ending.EXITED, 1, RIGHT.answer(input) + "\n", ""));

        assertThat(verdict.diagnosis().crashed()).isEqualTo(CASES);
        assertThat(verdict.diagnosis().explanations()).isEmpty();
    }

    @Test
    void stopsAfterThreeTimeOuts() {
        Verdict verdict = examine(input -> new Execution(Ending.OUT_OF_TIME, 0, "", ""));

        assertThat(inputs).hasSize(3);
        assertThat(verdict.skipped()).isEqualTo(CASES - 3);
        assertThat(verdict.diagnosis().conclusive()).isFalse();
        assertThat(verdict.diagnosis().explanations()).isEmpty();
    }

    @Test
    void countsTimeOutsWhileShrinkingTowardsTheThree() {
        Verdict verdict = examine(input -> RIGHT.answer(input) > 1000
                ? new Execution(Ending.OUT_OF_TIME, 0, "", "")
                : prints(RIGHT.answer(input) + ""));

        assertThat(inputs).filteredOn(input -> RIGHT.answer(input) > 1000).hasSize(3);
        assertThat(verdict.findings())
                .extracting(Finding::symptom, Finding::longGamesOnly)
                .containsExactly(tuple(Symptom.TIME_LIMIT, true));
    }

    private Verdict examine(Program program) {
        Progress unheard = new Progress() {
            @Override
            public void caseRun(boolean passed) {}

            @Override
            public void casesDone() {}

            @Override
            public void shrinking() {}
        };
        return Examiner.examine(
                input -> {
                    inputs.add(input);
                    return program.run(input);
                },
                StandardSuite.cases(),
                unheard);
    }

    private static Execution prints(String output) {
        return new Execution(Ending.EXITED, 0, output, "");
    }
}
