package snake.solver.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import snake.solver.diagnosis.FailureCondition.Kind;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import snake.solver.diagnosis.solutions.MistakenPrograms.Mistaken;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/** Diagnoses programs that were written without the catalogue, and have a mistake that is in it. */
class MistakenProgramsIT {
    private static final List<TestCase> RANDOM = RandomCases.generate(300, 1);

    @ParameterizedTest
    @FieldSource("snake.solver.diagnosis.solutions.MistakenPrograms#ALL")
    void namesTheMistakeAndNoOther(Mistaken program) {
        Solution solution = program.source().compile();

        assertThat(named(solution.diagnose())).containsExactly(List.of(program.id()));
        assertThat(Diagnoser.diagnose(solution.attempt(RANDOM)).explanations())
                .as("on random cases")
                .extracting(Explanation::mistakes)
                .contains(List.of(program.id()));
    }

    @Test
    void neverAccusesARightProgramAndAsksItOnlyTheSuite() {
        for (Source source : List.of(Source.GRID, Source.SETS, Source.TWO_LOOPS)) {
            Solution solution = source.compile();
            int runs = StandardSuite.cases().size();

            assertThat(solution.passes(RANDOM)).isTrue();
            assertThat(solution.diagnose()).isEqualTo(Diagnosis.ofPasses(runs, 0, List.of()));
        }
    }

    @Test
    void namesBothMistakesOfAProgramWithTwo() {
        Source startAndSides = MistakenPrograms.UNMARKED_START.with("? 1 : 3", "? 3 : 1");
        Source clockFromOne = Source.GRID.with("int time = 0", "int time = 1");

        assertThat(named(startAndSides.compile().diagnose()))
                .containsExactly(List.of("START_CELL_UNMARKED", "TURNS_SWAPPED"));
        assertThat(named(clockFromOne.compile().diagnose())).containsExactly(List.of("TURN_EARLY", "ONE_SECOND_EXTRA"));
    }

    @Test
    void seesAProgramThatStartsSouthAsTheMirrorImageThatItIs() {
        Source startsSouth = Source.GRID.with("int dir = 0", "int dir = 1");

        assertThat(named(startsSouth.compile().diagnose()))
                .containsExactly(List.of("ROW_COL_SWAPPED", "TURNS_SWAPPED"));
    }

    @Test
    void givesCrashesThatTheMistakeLeavesOverAConditionOfTheirOwn() {
        Diagnosis diagnosis = MistakenPrograms.UNMARKED_START
                .with("rows = new int[20000]", "rows = new int[1000]")
                .compile()
                .diagnose();

        assertThat(named(diagnosis)).containsExactly(List.of("START_CELL_UNMARKED"));
        assertThat(diagnosis.conditions())
                .extracting(FailureCondition::kind)
                .containsExactly(Kind.WRONG_ANSWER, Kind.NO_ANSWER);
    }

    @Test
    void namesNoMistakeThatPredictsOnlySomeOfTheCrashes() {
        Source crashesOnAnyTurn = Source.GRID.with("% 4", "+ 4");

        assertThat(named(crashesOnAnyTurn.compile().diagnose())).isEmpty();
    }

    private static List<List<String>> named(Diagnosis diagnosis) {
        assertThat(diagnosis.conclusive()).isTrue();
        return diagnosis.explanations().stream().map(Explanation::mistakes).toList();
    }
}
