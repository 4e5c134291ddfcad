package snake.solver.judge.run;

import java.util.List;
import java.util.Set;

/**
 * All that the judge learns of a run. It holds no text, since a program's output can quote its source.
 *
 * @param exitCode has a meaning only if the program exited by itself
 * @param millis how long it ran
 * @param numbers the first and the last number in the output; only one if there are no more
 * @param numberLines the same, of the numbers that have a line to themselves
 */
public record RunDigest(
        RunEnding ending, int exitCode, int millis, List<Long> numbers, List<Long> numberLines, Set<Flag> flags) {

    /** What else is true of a run. */
    public enum Flag {
        /** A judge would take the output for a number and nothing else. */
        ONLY_A_NUMBER,
        LAST_LINE_IS_A_NUMBER,
        COLOUR_CODES,
        BYTE_ORDER_MARK,
        /** It printed several lines, or anything to standard error. */
        DEBUG_PRINTS,
        /** It printed so much to standard error that this takes time. */
        LONG_ERROR_OUTPUT,
        /** A sanitizer found a fault. */
        UNDEFINED_BEHAVIOR,
        /** It crashed because a file does not exist. */
        MISSED_A_FILE,
        /** It printed nothing, and wrote a number to a file. */
        ANSWER_IN_A_FILE
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public boolean succeeded() {
        return ending == RunEnding.EXITED && exitCode == 0;
    }

    public boolean gaveAnswer() {
        return succeeded() && !numbers.isEmpty();
    }

    /** Whether there is little doubt of the answer: it is the only number, or the last line alone is a number. */
    public boolean answerStandsOut() {
        return numbers.size() == 1 || (numberLines.size() == 1 && has(Flag.LAST_LINE_IS_A_NUMBER));
    }

    public boolean hasSameResultAs(RunDigest other) {
        return ending == other.ending
                && exitCode == other.exitCode
                && numbers.equals(other.numbers)
                && numberLines.equals(other.numberLines);
    }
}
