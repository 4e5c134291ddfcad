package snake.solver.diagnosis;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import snake.core.game.Game;
import snake.solver.testcase.StandardSuite;

/**
 * Says what is wrong with a solution from its answers alone, and which games to run next. A caller runs {@link
 * Diagnosis#next}, adds the answers to its attempts and asks again, until nothing is offered. Nothing is kept between
 * calls.
 */
public final class Diagnoser {
    /** This limit fits the standard suite, 1,000 generated games and a few more. No game is offered past it. */
    public static final int MAX_ATTEMPTS = 1_100;

    public static final int MAX_NEXT = 50;

    /** Once {@link #MAX_ATTEMPTS} is reached, this many different attempts are enough for a conclusion. */
    private static final int GAMES_OF_A_FULL_CALL = 1_000;

    private Diagnoser() {}

    public static Diagnosis diagnose(List<Attempt> attempts) {
        return diagnose(attempts.stream().map(GradedAttempt::of).toList(), MistakeSearch.ALLOWANCE);
    }

    static Diagnosis diagnose(List<GradedAttempt> attempts, long allowance) {
        int passed = (int) attempts.stream().filter(GradedAttempt::passed).count();
        int crashed = (int) attempts.stream().filter(GradedAttempt::crashed).count();
        int room = Math.max(0, Math.min(MAX_NEXT, MAX_ATTEMPTS - attempts.size()));
        List<Game> restOfSuite = restOfSuite(attempts);
        if (passed == attempts.size()) {
            return Diagnosis.ofPasses(
                    passed, restOfSuite.size(), restOfSuite.stream().limit(room).toList());
        }
        AttemptHistory history = new AttemptHistory(attempts);
        FailureAnalysis analysis = new FailureAnalysis(history, allowance);
        Set<Game> stillToTry = new HashSet<>(restOfSuite);
        if (room > 0 || history.size() < GAMES_OF_A_FULL_CALL) {
            stillToTry.addAll(analysis.testsOfExplanations());
        }
        List<Explanation> explanations = analysis.explanations();
        LikelyMistake likelyMistake = analysis.likelyMistake();
        boolean namesNoMistake = explanations.isEmpty() && likelyMistake == null;
        List<FailureCondition> conditions = analysis.conditions();
        if (namesNoMistake && conditions.isEmpty() && stillToTry.isEmpty()) {
            conditions = List.of(analysis.overall());
        }
        return new Diagnosis(
                passed,
                attempts.size() - passed,
                crashed,
                stillToTry.size(),
                analysis.counterexample(),
                explanations,
                likelyMistake,
                conditions,
                namesNoMistake ? TellingCase.among(attempts) : null,
                room == 0 ? List.of() : analysis.next(restOfSuite).limit(room).toList(),
                analysis.searchCutShort());
    }

    /**
     * Returns the standard games that are still untried. It compares games, since their texts may be laid out freely.
     */
    private static List<Game> restOfSuite(List<GradedAttempt> attempts) {
        Set<Game> tried = attempts.stream().map(GradedAttempt::game).collect(toSet());
        return StandardSuite.mostRevealingFirst().stream()
                .filter(game -> !tried.contains(game))
                .toList();
    }
}
