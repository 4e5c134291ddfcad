package snake.solver.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.solver.diagnosis.solutions.UncataloguedPrograms.SECOND_LOOP_DOES_NOT_GROW;
import static snake.solver.diagnosis.solutions.UncataloguedPrograms.SECOND_LOOP_SKIPS_ON_A_MEAL;
import static snake.solver.diagnosis.solutions.UncataloguedPrograms.WRONG_LEFT_FROM_WEST;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.report.DiagnosisReport.ConditionReport;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.diagnosis.solutions.UncataloguedPrograms.Uncatalogued;
import snake.solver.testcase.StandardSuite;

/** Diagnoses programs whose bug has no name. */
class UncataloguedProgramsIT {
    @ParameterizedTest
    @FieldSource("snake.solver.diagnosis.solutions.UncataloguedPrograms#ALL")
    void catchesItWithinTenInputsSaysWhenItFailsAndNamesNothing(Uncatalogued program) {
        Solution solution = program.source().compile();
        Diagnosis diagnosis = solution.diagnose();

        assertThat(solution.isRightOnFirst(10)).isFalse();
        assertThat(diagnosis.explanations()).isEmpty();
        assertThat(String.join(" ", texts(diagnosis)))
                .contains(program.conditions())
                .contains("in none of");
    }

    @Test
    void theSuiteAloneCatchesASecondLoopThatGetsAMealWrong() {
        Solution doesNotGrow = SECOND_LOOP_DOES_NOT_GROW.compile();
        Solution skips = SECOND_LOOP_SKIPS_ON_A_MEAL.compile();

        assertThat(doesNotGrow.answer(
                        StandardSuite.named("grows-after-last-turn").input()))
                .isEqualTo(7);
        assertThat(skips.answer(StandardSuite.named("meal-after-last-turn").input()))
                .isEqualTo(4);
        assertThat(List.of(doesNotGrow, skips)).noneMatch(solution -> solution.passes(StandardSuite.cases()));
    }

    @Test
    void theSuiteCatchesCellsKeyedByTheirJoinedDigits() {
        Solution solution = Source.SETS
                .with("a * 1000 + b", "Integer.parseInt(\"\" + a + b)")
                .with("apples.remove(cell)", "apples.remove(Integer.parseInt(\"\" + row + col))")
                .compile();

        assertThat(solution.passes(List.of(StandardSuite.named("like-digits")))).isFalse();
        assertThat(solution.passes(List.of(StandardSuite.named("many-digits")))).isTrue();
    }

    @Test
    void twoDozenAnswersByHandGiveTheSmallestGameAndTheSecondThatMatters() {
        Diagnosis diagnosis = WRONG_LEFT_FROM_WEST.compile().diagnoseByHand(24);

        assertThat(diagnosis.counterexample().input()).isEqualTo("2\n0\n3\n1 D\n2 D\n3 L\n");
        assertThat(texts(diagnosis)).singleElement().asString().contains("turns left (L) while heading west");
        assertThat(diagnosis.conditions().get(0).firstSecond()).isEqualTo(3);
    }

    @Test
    void aConditionOnTheInputAloneHasNoSecond() {
        Diagnosis diagnosis = Source.GRID
                .with("when = new int[100]", "when = new int[3]")
                .compile()
                .diagnose();

        assertThat(texts(diagnosis)).singleElement().asString().contains("the input has at least 4 turns");
        assertThat(diagnosis.conditions().get(0).firstSecond()).isNull();
    }

    @Test
    void aProgramThatAlwaysFailsIsToldSoWithTheSimplestGameAndHowFarOffItIs() {
        Diagnosis diagnosis =
                Source.SETS.with("return time;", "return time + 3;").compile().diagnose();

        assertThat(texts(diagnosis))
                .singleElement()
                .asString()
                .matches(
                        "Your program fails in every game tried: in (\\d+) of \\1\\. Each wrong answer is 3 too large\\.");
    }

    @Test
    void theSimplestFailureMayBeACrashThatIsSmallerThanTheCounterexample() {
        Diagnosis diagnosis = Source.SETS
                .with("return time;", "if (n < 5) throw new Error(); return time + 3;")
                .compile()
                .diagnose();

        assertThat(diagnosis.counterexample().game().boardSize()).isEqualTo(5);
        assertThat(texts(diagnosis)).singleElement().asString().contains("in every game tried");
    }

    @Test
    void aNameThatFitsTheWholeSuiteIsNotConclusiveAndIsThenRefuted() {
        // It acts like TAIL_MOVES_FIRST, but a snake that has entered its tail's cell goes on a cell shorter.
        Solution solution = Source.SETS
                .with(
                        "if (body.contains(cell)) break;",
                        "if (body.size() > 1 && body.peekFirst() == cell) body.removeFirst(); if (body.contains(cell)) break;")
                .compile();
        Diagnosis onSuite = Diagnoser.diagnose(solution.attempt(StandardSuite.cases()));

        assertThat(onSuite.explanations()).isNotEmpty();
        assertThat(onSuite.conclusive()).isFalse();
        assertThat(solution.diagnose().explanations()).isEmpty();
    }

    @Test
    void anArrayOfAHundredIsNotBlamedOnTheLengthOfTheGame() {
        Solution solution = Source.TWO_LOOPS
                .with("new int[n + 1][n + 1]", "new int[100][100]")
                .compile();

        assertThat(texts(Diagnoser.diagnose(solution.attempt(StandardSuite.cases()))))
                .noneMatch(text -> text.contains("seconds"));
    }

    private static List<String> texts(Diagnosis diagnosis) {
        List<ConditionReport> conditions =
                DiagnosisReport.of(diagnosis, Locale.ENGLISH).conditions();
        return conditions == null
                ? List.of()
                : conditions.stream().map(ConditionReport::text).toList();
    }
}
