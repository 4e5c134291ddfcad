package snake.cli.check.output;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays text out for a terminal, where a Korean, Chinese or Japanese character takes two columns. */
final class TerminalLayout {
    /** A line of this width fits 80 columns even when it is indented. */
    private static final int WIDTH = 76;

    private static final Set<UnicodeScript> WIDE_SCRIPTS =
            EnumSet.of(UnicodeScript.HANGUL, UnicodeScript.HAN, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA);

    private TerminalLayout() {}

    /** Breaks sentences at spaces. */
    static List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        int lastSpace = -1;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == ' ') {
                lastSpace = i;
            } else if (lastSpace > start && width(text.substring(start, i + 1)) > WIDTH) {
                lines.add(text.substring(start, lastSpace));
                start = lastSpace + 1;
            }
        }
        lines.add(text.substring(start));
        return lines;
    }

    /** Sets columns side by side. They may differ in length. */
    static List<String> columns(List<List<String>> columns, String separator) {
        return columns(columns, separator, Integer.MAX_VALUE);
    }

    /** Sets columns side by side. A cell that is wider than {@code maxColumnWidth} does not widen its column. */
    static List<String> columns(List<List<String>> columns, String separator, int maxColumnWidth) {
        int rows = columns.stream().mapToInt(List::size).max().orElse(0);
        List<StringBuilder> lines =
                IntStream.range(0, rows).mapToObj(row -> new StringBuilder()).toList();
        for (int index = 0; index < columns.size(); index++) {
            List<String> column = columns.get(index);
            int widest = column.stream().mapToInt(TerminalLayout::width).max().orElse(0);
            for (int row = 0; row < rows; row++) {
                String cell = row < column.size() ? column.get(row) : "";
                int padding = Math.max(0, Math.min(widest, maxColumnWidth) - width(cell));
                lines.get(row).append(index == 0 ? "" : separator).append(cell).append(" ".repeat(padding));
            }
        }
        return lines.stream().map(line -> line.toString().stripTrailing()).toList();
    }

    /** Returns the width in columns. The text is normalised, because macOS spells a syllable as separate letters. */
    private static int width(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(c -> WIDE_SCRIPTS.contains(UnicodeScript.of(c)) ? 2 : 1)
                .sum();
    }
}
