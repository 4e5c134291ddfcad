package snake.core.format.text;

import static snake.core.format.text.TextCursor.endsLine;
import static snake.core.format.text.TextCursor.isDigit;
import static snake.core.format.text.TextCursor.isSeparator;

import java.lang.Character.UnicodeBlock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.core.format.support.DirectionSpelling;

/**
 * Tells whether a line that looks like a note may hold a game. Such a line has a brace, or as many values in a row as
 * the shortest game has. Numbers and single letters are values, whatever punctuation stands between them, and only a
 * word ends a row. Letters alone, as in the heading {@code N K L}, are no game.
 */
final class GameDetector {
    /** These are the digits, and the letters that are typed for 1 and 0 by mistake. */
    private static final String LIKE_DIGITS = "0123456789lIoO";

    /** The letters in an escape such as {@code \n}, or in markup such as {@code <br>}, are punctuation. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\[a-z]|%0[AD]|&[a-z]+;|</?[a-z]+ ?/?>");

    /** A date or a time of day is one value. It hides no game, since a game of three values ends in two zeros. */
    private static final Pattern DATE_OR_TIME =
            Pattern.compile("([0-9]{1,4}([-./] ?0?[1-9][0-9]{0,3}){2}|T?[0-9]{1,2}(:[0-9]{2}){1,2}Z?)(?![0-9])");

    private static final int MAX_PATTERN_LENGTH = 20;

    private final TextCursor cursor;
    private final int minValues;
    private final Matcher escape;
    private final Matcher dateOrTime;
    private final StringBuilder word = new StringBuilder();
    private int valuesInRow;
    private boolean rowHasNumber;
    private boolean lineHasWord;

    GameDetector(TextCursor cursor, ContestProblem problem) {
        this.cursor = cursor;
        this.minValues = problem.minValues();
        this.escape = ESCAPE.matcher(cursor.lookahead(MAX_PATTERN_LENGTH));
        this.dateOrTime = DATE_OR_TIME.matcher(cursor.lookahead(MAX_PATTERN_LENGTH));
    }

    /** Reads on in the cursor's line until it knows the answer. */
    boolean mayHoldGame() {
        lineHasWord = false;
        endRow();
        while (valuesInRow < minValues || !rowHasNumber) {
            int next = cursor.peek(0);
            if (next == '{') {
                return true;
            }
            if (endsLine(next) || atComment()) {
                return false;
            }
            if ((isDigit(next) || next == 'T') && skip(dateOrTime)) {
                addValue(/* isNumber= */ true);
            } else if (isInWord(next)) {
                readWord();
            } else if ("\\%&<".indexOf(next) < 0 || !skip(escape)) {
                cursor.skip(1);
            }
        }
        return true;
    }

    /** The mark in {@code Test #2} starts no comment, and neither does one among the values of {@code [6 # 0 # 0]}. */
    private boolean atComment() {
        boolean atMark = cursor.startsWith("//")
                || (isSeparator(cursor.peek(0)) && cursor.peek(1) == '#' && !isDigit(cursor.peek(2)));
        return atMark && (lineHasWord || valuesInRow == 0);
    }

    private void readWord() {
        word.setLength(0);
        int letters = 0;
        boolean hasDigit = false;
        boolean looksLikeNumber = true;
        int last;
        do {
            last = cursor.peek(0);
            letters += lettersIn(last);
            hasDigit |= isDigit(last);
            looksLikeNumber &= LIKE_DIGITS.indexOf(last) >= 0;
            if (word.length() < Token.CUT_AT) {
                word.append((char) last);
            }
            cursor.skip(1);
        } while (isInWord(cursor.peek(0)));

        if (letters <= 1
                || looksLikeNumber
                || (valuesInRow > 0 && DirectionSpelling.ANY.direction(word.toString()) != null)) {
            addValue(hasDigit);
            return;
        }
        lineHasWord = true;
        endRow();
        // A label may lack the space behind it, as in "size10 0 0".
        if (isDigit(last)) {
            addValue(/* isNumber= */ true);
        }
    }

    private void addValue(boolean isNumber) {
        valuesInRow++;
        rowHasNumber |= isNumber;
    }

    private void endRow() {
        valuesInRow = 0;
        rowHasNumber = false;
    }

    /** Skips what the pattern matches at the cursor, and returns whether it matched. */
    private boolean skip(Matcher match) {
        if (!match.reset().lookingAt()) {
            return false;
        }
        cursor.skip(match.end());
        return true;
    }

    private static boolean isInWord(int c) {
        return Character.isLetterOrDigit(c) || c == TextLine.UNDECODED;
    }

    /** Returns 2 for a character that is a whole word: a Korean or Chinese one, or its bytes in a legacy encoding. */
    private static int lettersIn(int c) {
        if (c <= Byte.MAX_VALUE) {
            return isDigit(c) ? 0 : 1;
        }
        boolean isWord = c == TextLine.UNDECODED
                || Character.isIdeographic(c)
                || UnicodeBlock.HANGUL_SYLLABLES.equals(UnicodeBlock.of(c));
        return isWord ? 2 : 1;
    }
}
