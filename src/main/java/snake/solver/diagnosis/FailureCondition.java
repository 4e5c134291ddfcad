package snake.solver.diagnosis;

import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.Condition;

/**
 * Says under which condition a program fails, with the counts that show it.
 *
 * @param within the counts of the games in which the condition holds
 * @param others the counts of the games in which no condition for this kind of failure holds
 * @param smallestFailure the smallest game that fails under the condition, which may be a crash that is smaller than
 *     the counterexample
 * @param wrongAnswers what the failures have in common, if anything
 * @param includesCounterexample whether the counterexample is one of those failures
 * @param firstSecond the second in which the condition first holds in the counterexample; null if it does not hold
 *     there, or depends on the input alone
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

    /** A program that fails at least this share of its games is said to fail nearly every game. */
    public static final double NEARLY_ALL = 0.9;

    /** A program that fails at least this share of its games is said to fail most games. */
    public static final double MOSTLY = 0.65;

    /** Says which failures a condition counts. */
    public enum Kind {
        ANY,
        WRONG_ANSWER,
        NO_ANSWER;

        public boolean includes(GradedAttempt attempt) {
            return !attempt.passed() && (this == ANY || attempt.crashed() == (this == NO_ANSWER));
        }
    }

    public record Count(int tried, int failed) {}

    /** Returns whether the program fails every game, and prints the same number wherever it prints one. */
    public boolean hasOneAnswerOnly() {
        return wrongAnswers != null
                && wrongAnswers.pattern() == WrongAnswers.Pattern.SAME
                && condition.equals(Condition.ALWAYS)
                && within.failed() == within.tried();
    }
}
