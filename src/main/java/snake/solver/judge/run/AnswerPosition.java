package snake.solver.judge.run;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each constant is a rule for picking the answer out of an output that also holds debug prints. All the rules agree on
 * an output that is only a number.
 */
public enum AnswerPosition {
    LAST_LINE_THAT_IS_A_NUMBER,
    FIRST_LINE_THAT_IS_A_NUMBER,
    LAST_NUMBER,
    FIRST_NUMBER;

    private static final AnswerPosition USUAL = LAST_LINE_THAT_IS_A_NUMBER;
    private static final double NEARLY_ALL = 0.9;

    /**
     * Returns the position whose numbers come closest to the right answers, so a program that is off by one is still
     * read properly. If nearly every run has just one number on a line of its own, and it is nearly right, that number
     * is the answer even when a debug print comes closer.
     */
    static AnswerPosition bestFor(List<CompletedRun> runs) {
        long plain = runs.stream()
                .filter(run -> run.digest().numberLines().size() == 1 && USUAL.distanceFromRightAnswer(run) <= 1)
                .count();
        if (plain >= NEARLY_ALL * runs.size()) {
            return USUAL;
        }
        return Stream.of(values())
                .min(Comparator.comparingLong(position -> runs.stream()
                        .mapToLong(position::distanceFromRightAnswer)
                        .sum()))
                .orElseThrow();
    }

    public static boolean mattersFor(RunDigest digest) {
        return Stream.of(values())
                        .map(position -> position.answerIn(digest))
                        .distinct()
                        .count()
                > 1;
    }

    /** Returns the number that this rule picks as the answer, or null if the output holds no number. */
    @Nullable
    Long answerIn(RunDigest digest) {
        boolean byLine = this == LAST_LINE_THAT_IS_A_NUMBER || this == FIRST_LINE_THAT_IS_A_NUMBER;
        boolean last = this == LAST_LINE_THAT_IS_A_NUMBER || this == LAST_NUMBER;
        List<Long> numbers = byLine && !digest.numberLines().isEmpty() ? digest.numberLines() : digest.numbers();
        return numbers.isEmpty() ? null : numbers.get(last ? numbers.size() - 1 : 0);
    }

    /** Returns 0 for the right answer, 1 for an answer that is off by one, and 2 for anything else. */
    private long distanceFromRightAnswer(CompletedRun run) {
        Long answer = answerIn(run.digest());
        return answer == null
                ? 2
                : Math.min(2, Math.abs(answer - run.plan().testCase().endTime()));
    }
}
