package snake.cli.prints;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.cli.process.EscapeCodes;
import snake.cli.process.Execution;

/**
 * A line of debug output that holds at least two numbers.
 *
 * @param position among the stream's lines that are not blank, from 0
 */
public record PrintedLine(Shape shape, int position, List<Long> numbers) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");
    /** Lines with more numbers than this count as alike, since they may end in the whole snake. */
    private static final int MOST_NUMBERS_TOLD_APART = 4;

    /** What the lines of one print statement have in common. The label is the text before the first number. */
    public record Shape(boolean onErrorStream, String label, int numbers) {}

    static List<PrintedLine> in(Execution execution) {
        return Stream.concat(in(execution.errors(), true).stream(), in(execution.output(), false).stream())
                .toList();
    }

    /** Beyond the gap in a long output, lines can no longer be counted. */
    private static List<PrintedLine> in(String text, boolean onErrorStream) {
        int gap = text.indexOf(Execution.GAP);
        String whole = gap < 0 ? text : text.substring(0, text.lastIndexOf('\n', gap) + 1);
        List<String> lines =
                EscapeCodes.strip(whole).lines().filter(line -> !line.isBlank()).toList();
        List<PrintedLine> printed = new ArrayList<>();
        for (int position = 0; position < lines.size(); position++) {
            List<MatchResult> numbers =
                    NUMBER.matcher(lines.get(position)).results().toList();
            if (numbers.size() >= 2) {
                String label =
                        lines.get(position).substring(0, numbers.get(0).start()).strip();
                Shape shape = new Shape(onErrorStream, label, Math.min(numbers.size(), MOST_NUMBERS_TOLD_APART));
                printed.add(new PrintedLine(
                        shape,
                        position,
                        numbers.stream()
                                .map(number -> Long.valueOf(number.group()))
                                .toList()));
            }
        }
        return printed;
    }

    /** A number that no game holds, if the line has none at this index. */
    long number(int index) {
        return index < numbers.size() ? numbers.get(index) : Integer.MIN_VALUE;
    }
}
