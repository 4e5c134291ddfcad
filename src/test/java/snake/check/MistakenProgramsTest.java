package snake.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import snake.check.solutions.MistakenPrograms;
import snake.check.solutions.MistakenPrograms.Mistaken;
import snake.check.solutions.Solution;
import snake.check.solutions.Source;

/** Diagnoses programs that were written without the catalogue. */
class MistakenProgramsTest {
    private static final List<TestCase> RANDOM = RandomCases.generate(300, 1);

    @ParameterizedTest
    @FieldSource("snake.check.solutions.MistakenPrograms#ALL")
    void namesTheMistakeAndNoOther(Mistaken program) {
        Solution solution = program.source().compile();
        List<Attempt> attempts = new ArrayList<>(solution.attempt(StandardSuite.cases()));
        assertThat(named(attempts)).as("on the suite").containsExactly(List.of(program.id()));

        assertThat(named(crashingOnTheLongestGame(attempts)))
                .as("with a crash on the longest game")
                .containsExactly(List.of(program.id()));

        attempts.addAll(solution.attempt(RANDOM));
        assertThat(named(attempts)).as("with random cases").containsExactly(List.of(program.id()));
    }

    @Test
    void everyMistakeHasAProgram() {
        assertThat(MistakenPrograms.ALL.stream().map(Mistaken::id).distinct())
                .containsExactlyElementsOf(
                        Catalogue.MISTAKES.stream().map(Mistake::id).toList());
    }

    @Test
    void neverAccusesARightProgram() {
        for (Source source : List.of(Source.GRID, Source.SETS)) {
            Solution solution = source.compile();
            List<Attempt> attempts = solution.attempt(StandardSuite.cases());

            assertThat(solution.passes(RANDOM)).isTrue();
            assertThat(Diagnoser.diagnose(attempts))
                    .isEqualTo(new Diagnosis(attempts.size(), 0, 0, true, null, List.of(), false));
            assertThat(named(crashingOnTheLongestGame(attempts))).isEmpty();
        }
    }

    @Test
    void namesBothMistakesOfAProgramWithTwo() {
        Source startAndSides = MistakenPrograms.UNMARKED_START.with("? 1 : 3", "? 3 : 1");
        Source clockFromOne = Source.GRID.with("int time = 0", "int time = 1");

        assertThat(named(startAndSides.compile().attempt(StandardSuite.cases())))
                .containsExactly(List.of("START_CELL_UNMARKED", "TURNS_SWAPPED"));
        assertThat(named(clockFromOne.compile().attempt(StandardSuite.cases())))
                .containsExactly(List.of("TURN_EARLY", "ONE_SECOND_EXTRA"));
    }

    @Test
    void seesAProgramThatStartsSouthAsTheMirrorImageThatItIs() {
        Source startsSouth = Source.GRID.with("int dir = 0", "int dir = 1");

        assertThat(named(startsSouth.compile().attempt(StandardSuite.cases())))
                .containsExactly(List.of("ROW_COL_SWAPPED", "TURNS_SWAPPED"));
    }

    @Test
    void namesNothingForAMistakeThatIsNotKnown() {
        Source neverTurnsLeft = Source.GRID.with("? 1 : 3", "? 1 : 0");

        assertThat(named(neverTurnsLeft.compile().attempt(StandardSuite.cases())))
                .isEmpty();
    }

    @Test
    void onlySuggestsAMistakeThatPredictsSomeOfTheCrashes() {
        Source crashesOnAnyTurn = Source.GRID.with("% 4", "+ 4");

        Diagnosis diagnosis = Diagnoser.diagnose(crashesOnAnyTurn.compile().attempt(StandardSuite.cases()));

        assertThat(diagnosis.explanations()).isNotEmpty();
        assertThat(diagnosis.conclusive()).isFalse();
    }

    private static List<Attempt> crashingOnTheLongestGame(List<Attempt> attempts) {
        String longest = Suite.named("longest-game").input();
        return attempts.stream()
                .map(attempt -> attempt.input().equals(longest) ? new Attempt(longest, attempt.game(), null) : attempt)
                .toList();
    }

    private static List<List<String>> named(List<Attempt> attempts) {
        Diagnosis diagnosis = Diagnoser.diagnose(attempts);
        assertThat(diagnosis.conclusive()).isTrue();
        return diagnosis.explanations().stream().map(Explanation::mistakes).toList();
    }
}
