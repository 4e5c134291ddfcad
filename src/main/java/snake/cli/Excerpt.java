package snake.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A program's output, made short enough to read and safe to show in a terminal. */
final class Excerpt {
    private static final int LINES_AT_EACH_END = 5;
    private static final int LONGEST_LINE = 200;
    private static final String GAP = "...";
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\\t]]");

    private Excerpt() {}

    /** The first and the last lines: Java names an exception in the first, and Python in the last. */
    static String of(String output) {
        List<String> lines = new ArrayList<>(output.lines()
                .filter(line -> !line.isBlank())
                .map(Excerpt::ofLine)
                .toList());
        if (lines.size() > 2 * LINES_AT_EACH_END + 1) {
            lines.subList(LINES_AT_EACH_END, lines.size() - LINES_AT_EACH_END).clear();
            lines.add(LINES_AT_EACH_END, GAP);
        }
        return String.join("\n", lines);
    }

    static String ofLine(String line) {
        String shown = CONTROL.matcher(COLOUR.matcher(line).replaceAll("")).replaceAll("?");
        return shown.codePointCount(0, shown.length()) > LONGEST_LINE
                ? shown.substring(0, shown.offsetByCodePoints(0, LONGEST_LINE)) + GAP
                : shown;
    }
}
