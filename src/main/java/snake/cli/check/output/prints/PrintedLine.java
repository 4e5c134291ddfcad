package snake.cli.check.output.prints;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.cli.check.process.Execution;
import snake.cli.support.EscapeCodes;

/**
 * Holds a line of debug output that has at least two numbers.
 *
 * @param position the index among the stream's lines that are not blank
 */
public record PrintedLine(Shape shape, int position, List<Long> numbers) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

    /**
     * A shape is what all the lines of one print statement have in common.
     *
     * @param label the text before the first number
     * @param numbers how many numbers stand before any list, since a list may be the snake and grow with it
     */
    public record Shape(boolean onErrorStream, String label, int numbers) {}

    static List<PrintedLine> in(Execution execution) {
        return Stream.concat(in(execution.errors(), true).stream(), in(execution.output(), false).stream())
                .toList();
    }

    /** Parses a stream up to the gap in a long output, because lines after the gap can no longer be counted. */
    private static List<PrintedLine> in(String text, boolean onErrorStream) {
        int gap = text.indexOf(Execution.GAP);
        String whole = gap < 0 ? text : text.substring(0, text.lastIndexOf('\n', gap) + 1);
        List<String> lines =
                EscapeCodes.strip(whole).lines().filter(line -> !line.isBlank()).toList();
        List<PrintedLine> printed = new ArrayList<>();
        for (int position = 0; position < lines.size(); position++) {
            String line = lines.get(position);
            List<MatchResult> numbers = NUMBER.matcher(line).results().toList();
            if (numbers.size() >= 2) {
                String label = line.substring(0, numbers.get(0).start()).strip();
                int list = line.contains("[") ? line.indexOf('[') : line.length();
                int beforeList = (int)
                        numbers.stream().filter(number -> number.start() < list).count();
                List<Long> values = numbers.stream()
                        .map(number -> Long.valueOf(number.group()))
                        .toList();
                printed.add(new PrintedLine(new Shape(onErrorStream, label, beforeList), position, values));
            }
        }
        return printed;
    }

    /** Returns the number at an index, counted from the end if negative. A missing number gets an impossible value. */
    long number(int index) {
        return index < numbers.size() ? numbers.get(index < 0 ? numbers.size() + index : index) : Integer.MIN_VALUE;
    }
}
