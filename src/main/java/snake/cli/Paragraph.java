package snake.cli;

import java.util.ArrayList;
import java.util.List;

/** Breaks sentences at spaces, so that they fit a terminal of 80 columns even when indented. */
final class Paragraph {
    private static final int WIDTH = 76;

    private Paragraph() {}

    static List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        int lastSpace = -1;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == ' ') {
                lastSpace = i;
            } else if (lastSpace > start && columns(text.substring(start, i + 1)) > WIDTH) {
                lines.add(text.substring(start, lastSpace));
                start = lastSpace + 1;
            }
        }
        lines.add(text.substring(start));
        return lines;
    }

    private static int columns(String text) {
        return text.codePoints()
                .map(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HANGUL ? 2 : 1)
                .sum();
    }
}
