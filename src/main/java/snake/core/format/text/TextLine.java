package snake.core.format.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import snake.core.format.support.DirectionSpelling;

/**
 * Holds the start of a line, which is enough to tell a note from a part of a game. An unclear line counts as a part of
 * a game, so that a typo is refused and not skipped.
 *
 * @param text the start of the line, which is not empty, and has only spaces and commas as separators
 */
record TextLine(int number, String text) {
    static final int CUT_AT = 120;

    /** A byte of a legacy encoding, such as CP949, is read as this character. */
    static final char UNDECODED = '\uFFFD';

    /** Returns whether the line is a comment, a label, a ruler or prose, as opposed to values or a turn. */
    boolean isNote() {
        List<String> words = wordsBeforeComment();
        boolean isTurn = words.size() == 2 && isDirection(words.get(1));
        if (isTurn || text.indexOf('\0') >= 0) {
            return false;
        }
        if (text.startsWith("#") || text.startsWith("//")) {
            return true;
        }
        String first = words.get(0);
        if (TextCursor.isDigit(first.charAt(0))) {
            // "1. first case" is a title, but "4 apples" and "4칸" are values with something added.
            return !Token.isDigits(first) && hasProse(words) && !areValues(words.subList(1, words.size()));
        }
        return first.indexOf('{') < 0 && (hasProse(words) || isLabel(words) || isRuler(words));
    }

    /** Returns whether the line is skipped above a game, where it is enough to start like a title. */
    boolean isTitleOrNote() {
        return startsTitle(text.charAt(0)) || isNote();
    }

    static boolean startsTitle(int first) {
        return first == '#' || first == UNDECODED || Character.isLetter(first);
    }

    private List<String> wordsBeforeComment() {
        List<String> words = new ArrayList<>();
        int slashes = text.indexOf("//");
        StringTokenizer rest = new StringTokenizer(slashes < 0 ? text : text.substring(0, slashes), " ,");
        while (rest.hasMoreTokens()) {
            String word = rest.nextToken();
            if (word.startsWith("#") && !words.isEmpty()) {
                break;
            }
            words.add(word);
        }
        return words;
    }

    /**
     * Returns whether there is a real word. One letter or symbol may be a mistyped digit, but two together are not, and
     * neither is a letter of another script.
     */
    private static boolean hasProse(List<String> words) {
        for (String word : words) {
            for (int i = 0; i < word.length(); i++) {
                char c = word.charAt(i);
                boolean isSecond = i > 0 && !TextCursor.isDigit(c) && !TextCursor.isDigit(word.charAt(i - 1));
                if ((isSecond && !isDirection(word)) || (c > Byte.MAX_VALUE && startsTitle(c))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns whether the line is a label such as {@code [2]}. */
    private static boolean isLabel(List<String> words) {
        String word = words.get(0);
        return words.size() == 1
                && "[(<".indexOf(word.charAt(0)) >= 0
                && "])>".indexOf(word.charAt(word.length() - 1)) >= 0;
    }

    /** Returns whether the line is a ruler such as {@code - - -}. */
    private static boolean isRuler(List<String> words) {
        return words.size() > 1 && words.stream().noneMatch(word -> Character.isLetterOrDigit(word.charAt(0)));
    }

    private static boolean areValues(List<String> words) {
        return words.stream().allMatch(word -> Token.isDigits(word) || isDirection(word));
    }

    private static boolean isDirection(String word) {
        return DirectionSpelling.ANY.direction(word) != null;
    }
}
