package snake.diagnosis.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import snake.diagnosis.Attempt;
import snake.diagnosis.Diagnoser;
import snake.diagnosis.Diagnosis;
import snake.diagnosis.FailureCondition;
import snake.diagnosis.FailureCondition.Kind;
import snake.diagnosis.GradedAttempt;
import snake.diagnosis.condition.GameProfile;
import snake.testcase.RandomCases;
import snake.testcase.TestCase;

/** What is said of a mutant must hold on games that its diagnosis never saw. With -Dmutants, all are tried. */
class MutantDiagnosisIT {
    private static final List<TestCase> FRESH = RandomCases.generate(400, -1);
    private static final List<GameProfile> PROFILES =
            FRESH.stream().map(testCase -> GameProfile.of(testCase.game())).toList();
    /** Fewer games give no rate. */
    private static final int ENOUGH = 20;

    private record Diagnosed(Solution solution, Diagnosis diagnosis, List<Attempt> fresh) {}

    private static final Map<String, Diagnosed> wrong = new LinkedHashMap<>();

    @BeforeAll
    static void diagnoseMutants() {
        Mutants.compiled(Boolean.getBoolean("mutants") ? 1 : 23).forEach((change, solution) -> {
            Diagnosis diagnosis = solution.diagnose();
            if (!diagnosis.allPassed()) {
                wrong.put(change, new Diagnosed(solution, diagnosis, solution.attempt(FRESH)));
            }
        });
    }

    @AfterAll
    static void freeTheirMemory() {
        wrong.clear();
    }

    @Test
    void eachStatedConditionHoldsOnFreshGames() {
        List<String> broken = new ArrayList<>();
        wrong.forEach((change, mutant) -> mutant.diagnosis().conditions().stream()
                .filter(condition -> !holdsOnFreshGames(condition, mutant))
                .forEach(condition -> broken.add(change + ": " + condition)));

        assertThat(broken).isEmpty();
    }

    @Test
    void namedMistakesGiveTheAnswersToFreshGames() {
        List<String> refuted = new ArrayList<>();
        wrong.forEach((change, mutant) -> {
            Diagnosis fresh = Diagnoser.diagnose(mutant.fresh());
            if (isNamed(mutant)
                    && fresh.failed() > fresh.crashed()
                    && fresh.explanations().isEmpty()) {
                refuted.add(
                        change + ": " + mutant.diagnosis().explanations().get(0).mistakes());
            }
        });

        // A slip outside the catalogue, such as apples moved nearly out of reach, can act like a known one for long.
        refuted.forEach(change -> System.out.println("refuted: " + change));
        assertThat(refuted).hasSizeLessThanOrEqualTo((int) count(MutantDiagnosisIT::isNamed) / 100);
    }

    @Test
    void noMistakeIsCalledLikelyInAProgramWithOneBug() {
        assertThat(wrong)
                .allSatisfy((change, mutant) ->
                        assertThat(mutant.diagnosis().likelyMistake()).isNull());
    }

    @Test
    void nineOfTenAreCaughtByTheFirstTenInputsAndToldWhenTheyFail() {
        long caught = count(mutant -> !mutant.solution().isRightOnFirst(10));
        long told = count(
                mutant -> isNamed(mutant) || !mutant.diagnosis().conditions().isEmpty());
        int mostRuns = wrong.values().stream()
                .mapToInt(mutant ->
                        mutant.diagnosis().passed() + mutant.diagnosis().failed())
                .max()
                .orElseThrow();

        System.out.printf(
                "Of %d wrong mutants, the first ten inputs catch %d; %d are named, and %d get a name or a condition, in at most %d runs.%n",
                wrong.size(), caught, count(MutantDiagnosisIT::isNamed), told, mostRuns);
        assertThat(wrong).hasSizeGreaterThan(ENOUGH);
        assertThat(List.of(caught, told)).allMatch(count -> count >= 0.9 * wrong.size());
        assertThat(mostRuns).isLessThan(700);
    }

    /**
     * Fresh games are drawn otherwise than the attempts, so rates may differ. But a condition's games must fail at least
     * twice as often as the others, and others that were said never to fail must seldom do so.
     */
    private static boolean holdsOnFreshGames(FailureCondition stated, Diagnosed mutant) {
        double within = failureRate(mutant, stated.kind(), stated.condition()::holdsIn);
        if (stated.condition().facts().isEmpty()) {
            return within >= (double) stated.within().failed() / stated.within().tried() - 0.2;
        }
        double others = failureRate(
                mutant,
                stated.kind(),
                game -> mutant.diagnosis().conditions().stream()
                        .noneMatch(each ->
                                each.kind() == stated.kind() && each.condition().holdsIn(game)));
        boolean noMoreTelling = within == 0 || within < 2 * others;
        boolean othersFail = stated.others().failed() == 0 && others > 0.1;
        return !noMoreTelling && !othersFail;
    }

    /** NaN, for which every comparison is false, if too few of the fresh games qualify. */
    private static double failureRate(Diagnosed mutant, Kind kind, Predicate<GameProfile> qualifies) {
        int tried = 0;
        int failed = 0;
        for (int i = 0; i < FRESH.size(); i++) {
            if (qualifies.test(PROFILES.get(i))) {
                tried++;
                failed += kind.includes(GradedAttempt.of(mutant.fresh().get(i))) ? 1 : 0;
            }
        }
        return tried < ENOUGH ? Double.NaN : (double) failed / tried;
    }

    private static boolean isNamed(Diagnosed mutant) {
        return !mutant.diagnosis().explanations().isEmpty();
    }

    private static long count(Predicate<Diagnosed> test) {
        return wrong.values().stream().filter(test).count();
    }
}
