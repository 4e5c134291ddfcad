package snake.core.format.text;

import static snake.core.format.text.TextCursor.END;
import static snake.core.format.text.TextCursor.endsLine;
import static snake.core.format.text.TextCursor.isDigit;
import static snake.core.format.text.TextCursor.isLineEnd;
import static snake.core.format.text.TextCursor.isSeparator;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits text into values and counts its lines. It skips all that editors and spreadsheets put between values, and any
 * comment after them. Between calls it stands at the start of the next value, or at the end.
 */
final class TextTokens {
    /** These marks end a block of code or a comment, and may stand right behind the last value. */
    private static final List<String> CLOSING_MARKS = List.of("*/", "-->", "```", "'''");

    /**
     * Matches the opening of a comment or a code block, such as {@code <!--}, if a game's values follow it. A single
     * number inside a comment is only a label, so it does not match.
     */
    private static final Pattern OPENING_MARK =
            Pattern.compile("(/\\*++|<!--|```|''') *+(?=[0-9]++([ ,]*+$|[ ,]++([0-9#]|//)))");

    /** Marks a position between two values. Another reader of the same text can skip to it. */
    record Position(long offset, int line, boolean atLineStart) {}

    private final TextCursor cursor;
    private final StringBuilder token = new StringBuilder();
    private int line = 1;
    private int lastTokenLine = 1;
    private boolean atLineStart = true;

    TextTokens(TextSource text) {
        cursor = new TextCursor(text.open());
        skipGap();
    }

    TextCursor cursor() {
        return cursor;
    }

    Position position() {
        return new Position(cursor.offset(), line, atLineStart);
    }

    /** Skips forward to a position, which must not lie behind this reader. */
    TextTokens skipTo(Position position) {
        cursor.skipTo(position.offset());
        line = position.line();
        atLineStart = position.atLineStart();
        return this;
    }

    boolean atLineStart() {
        return atLineStart;
    }

    boolean atEnd() {
        return peek() == END;
    }

    /** Returns the line of the next value. */
    int line() {
        return line;
    }

    /** Returns the line of the last value or note that was read. */
    int lastLine() {
        return lastTokenLine;
    }

    /** Returns the first character of the next value, or -1 at the end. */
    int peek() {
        return cursor.peek(0);
    }

    Token next() {
        boolean startsLine = atLineStart;
        lastTokenLine = line;
        token.setLength(0);
        do {
            if (token.length() < Token.CUT_AT) {
                token.append((char) peek());
            }
            cursor.skip(1);
        } while (continuesValue(peek()));
        atLineStart = false;
        skipGap();
        skipRemarks();
        return new Token(token.toString(), lastTokenLine, startsLine, atLineStart || atEnd());
    }

    /** Returns the start of the rest of this line without moving. Separators other than commas become spaces. */
    TextLine peekLine() {
        token.setLength(0);
        for (int c = peek(); !endsLine(c) && token.length() < TextLine.CUT_AT; c = cursor.peek(token.length())) {
            token.append(c != ',' && isSeparator(c) ? ' ' : (char) c);
        }
        return new TextLine(line, token.toString());
    }

    /** Skips an opening mark, as in {@code <!-- 6 0 0}, and returns whether there was one. */
    boolean skipOpeningMark() {
        if ("/<`'".indexOf(peek()) < 0) {
            return false;
        }
        Matcher mark = OPENING_MARK.matcher(peekLine().text());
        if (!mark.lookingAt()) {
            return false;
        }
        cursor.skip(mark.end());
        skipGap();
        return true;
    }

    boolean atPlainNumber() {
        int length = 0;
        while (length < Token.CUT_AT && isDigit(cursor.peek(length))) {
            length++;
        }
        return endsLine(cursor.peek(length)) || isSeparator(cursor.peek(length));
    }

    void skipLine() {
        lastTokenLine = line;
        while (!endsLine(peek())) {
            cursor.skip(1);
        }
        skipGap();
    }

    private boolean continuesValue(int c) {
        return isDigit(c) || !(endsLine(c) || isSeparator(c) || cursor.startsWith("//") || closingMarkLength() > 0);
    }

    private void skipRemarks() {
        while (!atLineStart && !Character.isLetterOrDigit(peek())) {
            int mark = closingMarkLength();
            if (mark > 0) {
                cursor.skip(mark);
                skipGap();
            } else if (startsComment()) {
                skipLine();
                return;
            } else {
                return;
            }
        }
    }

    /**
     * Returns whether a comment starts here. A {@code #} alone or before a digit may be a 3 that was typed with Shift.
     */
    private boolean startsComment() {
        return cursor.startsWith("//") || (peek() == '#' && !isDigit(cursor.peek(1)) && !endsLine(cursor.peek(1)));
    }

    private int closingMarkLength() {
        for (String mark : CLOSING_MARKS) {
            if (cursor.startsWith(mark)) {
                return mark.length();
            }
        }
        return 0;
    }

    private void skipGap() {
        for (int c = peek(); isLineEnd(c) || isSeparator(c); c = peek()) {
            if (isLineEnd(c) && !(c == '\r' && cursor.peek(1) == '\n')) {
                line++;
                atLineStart = true;
            }
            cursor.skip(1);
        }
    }
}
