package snake.check;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import snake.format.AttemptsReader;
import snake.game.Game;

/**
 * Says what is wrong with a solution from its answers alone, and which games to run next. A caller runs {@link
 * Diagnosis#next}, adds the answers to its attempts and asks again, until nothing is offered. Nothing is kept between
 * calls.
 */
public final class Diagnoser {
    public static final int MAX_NEXT = 50;

    private Diagnoser() {}

    public static Diagnosis diagnose(List<Attempt> attempts) {
        return diagnose(attempts, AttemptsReader.MAX_ATTEMPTS);
    }

    /** No more games are offered than bring the attempts to {@code maxAttempts}. */
    public static Diagnosis diagnose(List<Attempt> attempts, int maxAttempts) {
        return diagnose(attempts.stream().map(GradedAttempt::of).toList(), maxAttempts, MistakeSearch.ALLOWANCE);
    }

    /** The diagnosis of attempts among which the caller has chosen the counterexample. */
    public static Diagnosis diagnose(List<GradedAttempt> attempts, GradedAttempt counterexample) {
        return diagnose(attempts, attempts.size(), MistakeSearch.ALLOWANCE);
    }

    static Diagnosis diagnose(List<GradedAttempt> attempts, int maxAttempts, long allowance) {
        int passed = (int) attempts.stream().filter(GradedAttempt::passed).count();
        int crashed = (int) attempts.stream().filter(GradedAttempt::crashed).count();
        int room = Math.max(0, Math.min(MAX_NEXT, maxAttempts - attempts.size()));
        List<Game> restOfSuite = restOfSuite(attempts);
        if (passed == attempts.size()) {
            List<Game> next = restOfSuite.stream().limit(room).toList();
            return new Diagnosis(passed, 0, 0, restOfSuite.isEmpty(), null, List.of(), List.of(), next, false);
        }
        FailureAnalysis analysis = new FailureAnalysis(new AttemptHistory(attempts), allowance);
        return new Diagnosis(
                passed,
                attempts.size() - passed,
                crashed,
                restOfSuite.isEmpty() && analysis.explanationsAreTested(),
                analysis.counterexample(),
                analysis.explanations(),
                analysis.conditions(),
                analysis.next(restOfSuite).limit(room).toList(),
                analysis.searchCutShort());
    }

    /** Whether every game of the standard suite is among the attempts, however its text was laid out. */
    public static boolean coverSuite(List<GradedAttempt> attempts) {
        return restOfSuite(attempts).isEmpty();
    }

    /** Games are compared, and not their texts, which may be laid out in any way. */
    private static List<Game> restOfSuite(List<GradedAttempt> attempts) {
        Set<Game> tried = attempts.stream().map(GradedAttempt::game).collect(toSet());
        return StandardSuite.mostRevealingFirst().stream()
                .filter(game -> !tried.contains(game))
                .toList();
    }
}
