package snake.solver.judge.run;

import java.util.List;
import java.util.Set;

/**
 * A digest is all that the judge learns about one run. It holds numbers and flags but no text, because output can quote
 * the source, and the source must not leave the browser.
 *
 * @param exitCode the exit code, which has a meaning only if the program exited by itself
 * @param millis how long the run took
 * @param numbers the first and the last number in the output, or fewer if it has fewer
 * @param numberLines the first and the last of the numbers that have a line to themselves
 */
public record RunDigest(
        RunEnding ending, int exitCode, int millis, List<Long> numbers, List<Long> numberLines, Set<Flag> flags) {

    public enum Flag {
        /** An online judge would read the output as one number and nothing else. */
        ONLY_A_NUMBER,
        LAST_LINE_IS_A_NUMBER,
        COLOUR_CODES,
        BYTE_ORDER_MARK,
        /** The program printed several lines, or printed anything to standard error. */
        DEBUG_PRINTS,
        /** The program printed so much to standard error that the printing may have slowed it. */
        LONG_ERROR_OUTPUT,
        /** A sanitizer reported an error. */
        UNDEFINED_BEHAVIOR,
        /** The program crashed because it opened a file that does not exist. */
        MISSED_A_FILE,
        /** The program printed nothing, and wrote a number to a file. */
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

    /** Returns whether the answer is clear: it is the only number, or only the last line is a plain number. */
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
