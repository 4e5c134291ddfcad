package snake.solver.diagnosis.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;

@EnabledIfSystemProperty(named = "mutants", matches = "true", disabledReason = "Slow: run it with -Dmutants")
class MutationScoreIT {
    private static final int BATCHES = 20;
    private static final int GAMES_PER_BATCH = 1000;
    private static final Map<String, Long> SAMPLES = Map.of(
            "6 3 3 4 2 5 5 3 3 3 D 15 L 17 D", 9L,
            "10 4 1 2 1 3 1 4 1 5 4 8 D 10 D 11 D 13 L", 21L,
            "10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L", 13L);

    @Test
    void theSuiteCatchesAllButOneOfTheMutantsThatARandomRunOrASampleShowsToBeWrong() {
        Map<String, Solution> compiled = Mutants.compiled(1);
        Map<String, Solution> survivors = new LinkedHashMap<>(compiled);
        survivors.values().removeIf(solution -> !solution.passes(StandardSuite.cases()));
        int caught = compiled.size() - survivors.size();
        List<String> missed = removeWrong(survivors);
        long caughtBySamples =
                compiled.values().stream().filter(MutationScoreIT::failsASample).count();

        survivors.keySet().forEach(change -> System.out.println("never wrong: " + change));
        System.out.printf(
                "%d mutants compile, %d are wrong. The suite catches %d, the samples %d. %d pass %d random games too.%n",
                compiled.size(),
                caught + missed.size(),
                caught,
                caughtBySamples,
                survivors.size(),
                BATCHES * GAMES_PER_BATCH);
        // The figures of docs/figures.md.
        assertThat(caught).isEqualTo(673);
        assertThat(caughtBySamples).isEqualTo(556);
        assertThat(survivors).hasSize(54);
        // It leaves apples behind its tail, but only after the last turn, where they seldom decide a game.
        assertThat(missed).singleElement().asString().endsWith("board[last[0]][last[1]] = 1;");
    }

    private static List<String> removeWrong(Map<String, Solution> survivors) {
        List<String> wrong = new ArrayList<>(survivors.keySet());
        survivors.values().removeIf(MutationScoreIT::failsASample);
        for (int seed = 0; seed < BATCHES; seed++) {
            var games = RandomCases.generate(GAMES_PER_BATCH, seed);
            survivors.values().removeIf(solution -> !solution.passes(games));
        }
        wrong.removeAll(survivors.keySet());
        return wrong;
    }

    private static boolean failsASample(Solution solution) {
        return SAMPLES.entrySet().stream()
                .anyMatch(sample -> !sample.getValue().equals(solution.answer(sample.getKey())));
    }
}
