package snake.solver.diagnosis;

import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.Condition;

/**
 * A condition under which a program fails, with the counts that show it.
 *
 * @param within the games in which it holds
 * @param others the games in which no condition for this kind of failure holds
 * @param smallestFailure may be a crash that is smaller than the counterexample
 * @param wrongAnswers what its failures have in common, if anything
 * @param includesCounterexample whether that is one of its failures
 * @param firstSecond where it first holds in the counterexample; null if it does not, or depends on the input alone
 */
public record FailureCondition(
        Condition condition,
        Kind kind,
        Count within,
        Count others,
        Game smallestFailure,
        @Nullable WrongAnswers wrongAnswers,
        boolean includesCounterexample,
        @Nullable Long firstSecond) {

    /** The share of games from which a program fails nearly everywhere. */
    public static final double NEARLY_ALL = 0.9;

    /** The share from which it is true to say that it fails most games. */
    public static final double MOSTLY = 0.65;

    /** The failures that are counted. */
    public enum Kind {
        ANY,
        WRONG_ANSWER,
        NO_ANSWER;

        public boolean includes(GradedAttempt attempt) {
            return !attempt.passed() && (this == ANY || attempt.crashed() == (this == NO_ANSWER));
        }
    }

    public record Count(int tried, int failed) {}
}
