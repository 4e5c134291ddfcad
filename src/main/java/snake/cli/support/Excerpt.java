package snake.cli.support;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Makes a user's text short enough to read and safe to show in a terminal. */
public final class Excerpt {
    public static final String GAP = "...";

    private static final int LINES_AT_EACH_END = 5;
    private static final int COMPILER_LINES = 30;
    private static final int MAX_LINE_LENGTH = 200;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\t]]");

    private Excerpt() {}

    /** Returns the first and the last lines, because Java names an exception in the first and Python in the last. */
    public static String of(String output) {
        return String.join("\n", shorten(lines(output), LINES_AT_EACH_END, LINES_AT_EACH_END));
    }

    /** Returns the first errors, since the later ones mostly follow from them. */
    public static String ofCompilerOutput(String output) {
        return String.join("\n", shorten(lines(output), COMPILER_LINES, 1));
    }

    /** Returns the lines that are not blank, each made safe to show. */
    public static List<String> lines(String output) {
        return EscapeCodes.strip(output)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> ofLine(line).stripTrailing())
                .toList();
    }

    public static List<String> shorten(List<String> lines, int first, int last) {
        List<String> kept = new ArrayList<>(lines);
        if (kept.size() > first + last + 1) {
            kept.subList(first, kept.size() - last).clear();
            kept.add(first, GAP);
        }
        return kept;
    }

    public static String ofLine(String line) {
        String shown = visible(line);
        return shown.codePointCount(0, shown.length()) > MAX_LINE_LENGTH
                ? shown.substring(0, shown.offsetByCodePoints(0, MAX_LINE_LENGTH)) + GAP
                : shown;
    }

    /** Drops escape codes, and spells out each other character that has no shape. */
    public static String visible(String text) {
        return INVISIBLE.matcher(EscapeCodes.strip(text)).replaceAll(match -> {
            int character = match.group().codePointAt(0);
            return character == 0xFEFF ? "<BOM>" : "<U+%04X>".formatted(character);
        });
    }
}
