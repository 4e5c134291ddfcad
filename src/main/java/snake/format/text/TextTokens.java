package snake.format.text;

import static snake.format.text.TextCursor.END;

import java.io.Reader;
import java.util.List;
import java.util.function.Predicate;

/**
 * Splits text into values and counts its lines, taking all that editors and spreadsheets put between values, and a
 * comment after them. Between calls it stands at the start of the next value, or at the end.
 */
public final class TextTokens {
    /** What ends a block of code or a comment, which may stand right behind the last value. */
    private static final List<String> CLOSING_MARKS = List.of("*/", "-->", "```", "'''");

    /** Telling a note from a slip is slow beside reading values, so a text cannot ask for it without end. */
    public static final int MAX_NOTES = 50_000;

    private final TextCursor cursor;
    private final Predicate<TextLine> holdsGame;
    private final StringBuilder token = new StringBuilder();
    private int line = 1;
    private int lastTokenLine = 1;
    private int notes;
    private boolean atLineStart = true;

    public TextTokens(Reader reader) {
        this(reader, line -> false);
    }

    /** A line that {@code holdsGame} is never passed as a title or a note. */
    TextTokens(Reader reader, Predicate<TextLine> holdsGame) {
        this.cursor = new TextCursor(reader);
        this.holdsGame = holdsGame;
        skipGap();
    }

    boolean atEnd() {
        return peek() == END;
    }

    /** The line of the next value. */
    int line() {
        return line;
    }

    /** The line of the last value or note that was passed. */
    int lastLine() {
        return lastTokenLine;
    }

    /** The next value's first character, or -1. */
    public int peek() {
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

    /** The rest of this line, without passing it. */
    TextLine peekLine() {
        token.setLength(0);
        for (int c = peek(); !endsLine(c) && token.length() < TextLine.CUT_AT; c = cursor.peek(token.length())) {
            token.append(c != ',' && isSeparator(c) ? ' ' : (char) c);
        }
        return new TextLine(line, token.toString());
    }

    /** Above a game, a line that starts like a title is passed whatever else it holds. */
    void skipTitlesAndNotes() {
        do {
            while (atLineStart && TextLine.startsTitle(peek()) && !holdsGame.test(peekLine())) {
                skipLine();
            }
        } while (skipNote());
    }

    void skipNotes() {
        boolean skipped = true;
        while (skipped) {
            skipped = skipNote();
        }
    }

    /** Passes this line if it is a note, or the mark that opens it if values follow. */
    private boolean skipNote() {
        if (!atLineStart || atEnd() || atPlainNumber() || notes == MAX_NOTES) {
            return false;
        }
        TextLine next = peekLine();
        int mark = next.openingMarkLength();
        if (mark > 0) {
            cursor.skip(mark);
            skipGap();
        } else if (next.isNote() && !holdsGame.test(next)) {
            notes++;
            skipLine();
            return true;
        }
        return false;
    }

    boolean atTitleOrNote() {
        return atLineStart && !atEnd() && !atPlainNumber() && peekLine().isTitleOrNote();
    }

    private boolean atPlainNumber() {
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

    /** A {@code #} alone or before a digit may be a 3 that was typed with Shift. */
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

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean endsLine(int c) {
        return c == END || isLineEnd(c);
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r' || c == '\u0085' || c == '\u2028' || c == '\u2029';
    }

    private static boolean isSeparator(int c) {
        return switch (c) {
            case ' ', '\t', '\f', '\u000B' -> true;
            // What a spreadsheet puts between and around cells.
            case ',', ';', '"' -> true;
            // Invisible: a byte-order mark, a zero-width space, and the end-of-file mark of DOS.
            case '\uFEFF', '\u200B', '\u001A' -> true;
            default -> c > Byte.MAX_VALUE && Character.getType(c) == Character.SPACE_SEPARATOR;
        };
    }
}
