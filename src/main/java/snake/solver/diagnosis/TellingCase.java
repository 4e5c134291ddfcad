package snake.solver.diagnosis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/** Picks the failed standard case whose purpose says most about the bug. */
final class TellingCase {
    /** If more cases fail, most of them fail for a reason other than the rule that they test. */
    private static final int MAX_FAILED_CASES = 3;

    /** This case's purpose speaks of a full stack, so it explains a crash but not a wrong answer. */
    private static final Game TOO_DEEP = StandardSuite.named("longest-game").game();

    private TellingCase() {}

    /** Returns the most basic failed case, or null until it is certain that only a few cases fail. */
    static @Nullable TestCase among(List<GradedAttempt> attempts) {
        Set<Game> passed = gamesOf(attempts, GradedAttempt::passed);
        Set<Game> failed = gamesOf(attempts, TellingCase::failsAsItsPurposeSays);
        List<TestCase> failedOrUntried = StandardSuite.aimedCases().stream()
                .filter(testCase -> !passed.contains(testCase.game()))
                .toList();
        return failedOrUntried.size() > MAX_FAILED_CASES
                ? null
                : failedOrUntried.stream()
                        .filter(testCase -> failed.contains(testCase.game()))
                        .findFirst()
                        .orElse(null);
    }

    private static boolean failsAsItsPurposeSays(GradedAttempt attempt) {
        return attempt.crashed() || (!attempt.passed() && !attempt.game().equals(TOO_DEEP));
    }

    private static Set<Game> gamesOf(List<GradedAttempt> attempts, Predicate<GradedAttempt> test) {
        return new HashSet<>(
                attempts.stream().filter(test).map(GradedAttempt::game).toList());
    }
}
