package snake.cli.judge;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.process.EscapeCodes;

/** A place where the answer may stand among debug prints. All agree on an output that is only a number. */
enum AnswerPosition {
    LAST_LINE_THAT_IS_A_NUMBER,
    FIRST_LINE_THAT_IS_A_NUMBER,
    LAST_NUMBER,
    FIRST_NUMBER;

    static final AnswerPosition USUAL = LAST_LINE_THAT_IS_A_NUMBER;

    private static final double NEARLY_ALL = 0.9;
    private static final Pattern ONLY_A_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,17}");
    private static final Pattern NUMBER_LINE = Pattern.compile("(?m)^\uFEFF?\\h*(-?\\d{1,18})\\h*$");
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)(-?\\d{1,18})(?!\\d)");

    /**
     * The position that comes closest to the right answers, which a program that is off by one still does. But a number
     * that alone has a line to itself, and is nearly right, is the answer even if a debug print comes closer.
     */
    static AnswerPosition bestFor(List<Run> runs) {
        long plain = runs.stream()
                .filter(run -> hasOneNumberLine(run.execution().output()) && USUAL.miss(run) <= 1)
                .count();
        if (plain >= NEARLY_ALL * runs.size()) {
            return USUAL;
        }
        return Stream.of(values())
                .min(Comparator.comparingLong(
                        position -> runs.stream().mapToLong(position::miss).sum()))
                .orElseThrow();
    }

    /** Whether a judge would take the output for a number and nothing else. */
    static boolean isClean(String output) {
        return ONLY_A_NUMBER.matcher(output.strip()).matches();
    }

    /** Whether there is little doubt of the answer: it is the only number, or the last line alone is a number. */
    static boolean standsOut(String output) {
        String text = EscapeCodes.strip(output);
        Matcher line = NUMBER_LINE.matcher(text);
        return NUMBER.matcher(text).results().count() == 1
                || (line.find() && text.substring(line.end()).isBlank());
    }

    private static boolean hasOneNumberLine(String output) {
        return NUMBER_LINE.matcher(EscapeCodes.strip(output)).results().count() == 1;
    }

    /** Null if the output holds no number. */
    @Nullable
    Long answerIn(String printed) {
        String output = EscapeCodes.strip(printed);
        boolean byLine = this == LAST_LINE_THAT_IS_A_NUMBER || this == FIRST_LINE_THAT_IS_A_NUMBER;
        boolean last = this == LAST_LINE_THAT_IS_A_NUMBER || this == LAST_NUMBER;
        List<Long> numbers = (byLine && NUMBER_LINE.matcher(output).find() ? NUMBER_LINE : NUMBER)
                .matcher(output)
                .results()
                .map(match -> Long.valueOf(match.group(1)))
                .toList();
        return numbers.isEmpty() ? null : numbers.get(last ? numbers.size() - 1 : 0);
    }

    /** 0 for the right answer, 1 for one next to it, and 2 for anything else. */
    private long miss(Run run) {
        Long answer = answerIn(run.execution().output());
        return answer == null ? 2 : Math.min(2, Math.abs(answer - run.testCase().endTime()));
    }
}
