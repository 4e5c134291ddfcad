package snake.solver.diagnosis.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import snake.core.game.Game;
import snake.core.game.Turn;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.FailureCondition;
import snake.solver.diagnosis.FailureCondition.Kind;
import snake.solver.diagnosis.GradedAttempt;
import snake.solver.diagnosis.condition.GameProfile;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.TestCase;

/** What is said of a mutant must hold on games that its diagnosis never saw. With -Dmutants, all are tried. */
class MutantDiagnosisIT {
    private static final List<TestCase> FRESH = freshGames();
    private static final List<GameProfile> PROFILES =
            FRESH.stream().map(testCase -> GameProfile.of(testCase.game())).toList();
    /** Fewer games give no rate. */
    private static final int ENOUGH = 20;

    private static final double MAX_UNTESTED_SHARE = 0.1;

    private enum Outcome {
        CONFIRMED,
        REFUTED,
        TOO_FEW_GAMES;

        static Outcome confirmedIf(boolean holds) {
            return holds ? CONFIRMED : REFUTED;
        }
    }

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
        Map<Outcome, List<String>> conditions = new EnumMap<>(Outcome.class);
        Stream.of(Outcome.values()).forEach(outcome -> conditions.put(outcome, new ArrayList<>()));
        wrong.forEach((change, mutant) -> {
            for (FailureCondition condition : mutant.diagnosis().conditions()) {
                conditions.get(tryOnFreshGames(condition, mutant)).add(change + ": " + condition);
            }
        });
        int confirmed = conditions.get(Outcome.CONFIRMED).size();
        int untested = conditions.get(Outcome.TOO_FEW_GAMES).size();

        System.out.printf("Fresh games confirm %d conditions, and are too few for %d.%n", confirmed, untested);
        assertThat(conditions.get(Outcome.REFUTED)).isEmpty();
        assertThat(confirmed).isPositive();
        assertThat((double) untested / (confirmed + untested)).isLessThanOrEqualTo(MAX_UNTESTED_SHARE);
    }

    @Test
    void namedMistakesGiveTheAnswersToFreshGames() {
        List<String> refuted = new ArrayList<>();
        wrong.forEach((change, mutant) -> {
            Diagnosis fresh = Diagnoser.diagnose(mutant.fresh());
            if (isNamed(mutant) && fresh.failed() > fresh.crashed() && !nameTheSame(mutant.diagnosis(), fresh)) {
                refuted.add(
                        change + ": " + mutant.diagnosis().explanations().get(0).mistakes());
            }
        });

        // A bug outside the catalogue, such as apples moved nearly out of reach, can act like a known one for long.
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
        int maxRuns = wrong.values().stream()
                .mapToInt(mutant ->
                        mutant.diagnosis().passed() + mutant.diagnosis().failed())
                .max()
                .orElseThrow();

        System.out.printf(
                "Of %d wrong mutants, the first ten inputs catch %d; %d are named, and %d get a name or a condition, in at most %d runs.%n",
                wrong.size(), caught, count(MutantDiagnosisIT::isNamed), told, maxRuns);
        assertThat(wrong).hasSizeGreaterThan(ENOUGH);
        assertThat(List.of(caught, told)).allMatch(count -> count >= 0.9 * wrong.size());
        assertThat(maxRuns).isLessThan(700);
    }

    /**
     * Fresh games are drawn otherwise than the attempts, so rates may differ. But a condition's games must fail at least
     * twice as often as the others, and others that were said never to fail must seldom do so.
     */
    private static Outcome tryOnFreshGames(FailureCondition stated, Diagnosed mutant) {
        OptionalDouble withinRate = failureRate(mutant, stated.kind(), stated.condition()::holdsIn);
        if (withinRate.isEmpty()) {
            return Outcome.TOO_FEW_GAMES;
        }
        double within = withinRate.getAsDouble();
        if (stated.condition().facts().isEmpty()) {
            return Outcome.confirmedIf(within
                    >= (double) stated.within().failed() / stated.within().tried() - 0.2);
        }
        if (within == 0) {
            return Outcome.REFUTED;
        }
        OptionalDouble othersRate = failureRate(
                mutant,
                stated.kind(),
                game -> mutant.diagnosis().conditions().stream()
                        .noneMatch(each ->
                                each.kind() == stated.kind() && each.condition().holdsIn(game)));
        if (othersRate.isEmpty()) {
            return Outcome.TOO_FEW_GAMES;
        }
        double others = othersRate.getAsDouble();
        return Outcome.confirmedIf(within >= 2 * others && (stated.others().failed() > 0 || others <= 0.1));
    }

    /** There is no rate if too few of the fresh games qualify. */
    private static OptionalDouble failureRate(Diagnosed mutant, Kind kind, Predicate<GameProfile> qualifies) {
        int tried = 0;
        int failed = 0;
        for (int i = 0; i < FRESH.size(); i++) {
            if (qualifies.test(PROFILES.get(i))) {
                tried++;
                failed += kind.includes(GradedAttempt.of(mutant.fresh().get(i))) ? 1 : 0;
            }
        }
        return tried < ENOUGH ? OptionalDouble.empty() : OptionalDouble.of((double) failed / tried);
    }

    /** The fresh games may show only one mistake of a pair. */
    private static boolean nameTheSame(Diagnosis stated, Diagnosis fresh) {
        return stated.explanations().stream()
                .anyMatch(named -> fresh.explanations().stream()
                        .anyMatch(found -> named.mistakes().containsAll(found.mistakes())));
    }

    /** Nearly every random game turns both ways, so some keep only their first turn, and some never reach a turn. */
    private static List<TestCase> freshGames() {
        List<TestCase> games = new ArrayList<>(RandomCases.generate(500, -1));
        for (TestCase random : RandomCases.generate(60, -2)) {
            Turn first = random.game().turns().get(0);
            games.add(withOnly(first, random.game()));
            games.add(withOnly(new Turn(10_000, first.direction()), random.game()));
        }
        return games;
    }

    private static TestCase withOnly(Turn turn, Game game) {
        return TestCase.of(
                "one-turn", new Game(game.boardSize(), game.apples(), List.of(turn), game.start(), game.growth()));
    }

    private static boolean isNamed(Diagnosed mutant) {
        return !mutant.diagnosis().explanations().isEmpty();
    }

    private static long count(Predicate<Diagnosed> test) {
        return wrong.values().stream().filter(test).count();
    }
}
