package snake.solver.diagnosis;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Says what some wrong answers have in common. Answers that are too small mean that the program ends a game too soon,
 * and answers that are too large mean that it misses a collision.
 *
 * @param number the answer or the difference, where the pattern has one
 */
public record WrongAnswers(Pattern pattern, long number) {
    /** Fewer wrong answers than this may be alike by chance. */
    private static final int MIN_FAILURES = 8;
    /** No contest game is nearly this long, and subtracting answers within this bound cannot overflow. */
    private static final long MAX_ANSWER = 1_000_000_000_000L;

    public enum Pattern {
        SAME,
        SMALLER_BY,
        LARGER_BY,
        SMALLER,
        LARGER
    }

    /** Returns the pattern, or null if the wrong answers have nothing in common. Crashes are left out. */
    static @Nullable WrongAnswers of(List<GradedAttempt> failures) {
        LongSummaryStatistics answers = new LongSummaryStatistics();
        LongSummaryStatistics errors = new LongSummaryStatistics();
        for (GradedAttempt failure : failures) {
            Long answer = failure.answer();
            if (answer == null) {
                continue;
            }
            if (answer > MAX_ANSWER || answer < -MAX_ANSWER) {
                return null;
            }
            answers.accept(answer);
            errors.accept(answer - failure.endTime());
        }
        if (answers.getCount() < MIN_FAILURES) {
            return null;
        }
        if (errors.getMin() == errors.getMax()) {
            return new WrongAnswers(
                    errors.getMin() < 0 ? Pattern.SMALLER_BY : Pattern.LARGER_BY, Math.abs(errors.getMin()));
        }
        if (answers.getMin() == answers.getMax()) {
            return new WrongAnswers(Pattern.SAME, answers.getMin());
        }
        if (errors.getMax() < 0) {
            return new WrongAnswers(Pattern.SMALLER, 0);
        }
        return errors.getMin() > 0 ? new WrongAnswers(Pattern.LARGER, 0) : null;
    }
}
