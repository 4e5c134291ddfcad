package snake.format;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** Splits text into values and counts its lines, taking all that editors and spreadsheets put between values. */
final class TextTokens {
    private static final int END = -1;

    private final Reader reader;
    private final char[] buffer = new char[1024];
    private final StringBuilder token = new StringBuilder();
    private int position;
    private int filled;
    private final boolean hasEarlyBrace;
    /** Between calls: the first character of the next token, or END. */
    private int current;

    private int line = 1;
    private int lastTokenLine = 1;
    private boolean atLineStart = true;

    TextTokens(Reader reader) {
        this.reader = reader;
        advance();
        hasEarlyBrace = String.valueOf(buffer, 0, filled).contains("{");
        skipGap();
    }

    /** Whether there is an opening brace near the start, as in JSON under a comment. */
    boolean hasEarlyBrace() {
        return hasEarlyBrace;
    }

    boolean atEnd() {
        return current == END;
    }

    /** The line of the last token or title that was passed. */
    int lastLine() {
        return lastTokenLine;
    }

    /** The next token's first character, or -1. */
    int peek() {
        return current;
    }

    Token next() {
        boolean startsLine = atLineStart;
        lastTokenLine = line;
        token.setLength(0);
        for (; !atEnd() && !isLineEnd(current) && !isSeparator(current); advance()) {
            if (token.length() < Token.CUT_AT) {
                token.append(halfWidth(current));
            }
        }
        atLineStart = false;
        skipGap();
        return new Token(token.toString(), lastTokenLine, startsLine, atLineStart || atEnd());
    }

    /** A title saved in a legacy encoding, such as CP949, starts with the replacement character. */
    static boolean canStartTitle(int c) {
        return c == '#' || c == '\uFFFD' || Character.isLetter(c);
    }

    void skipTitles() {
        while (atLineStart && canStartTitle(current)) {
            lastTokenLine = line;
            skipToLineEnd();
            skipGap();
        }
    }

    private void skipToLineEnd() {
        while (!atEnd() && !isLineEnd(current)) {
            advance();
        }
    }

    private void skipGap() {
        for (int previous = END; isLineEnd(current) || isSeparator(current); advance()) {
            if (isLineEnd(current) && !(previous == '\r' && current == '\n')) {
                line++;
                atLineStart = true;
            }
            previous = current;
        }
    }

    private void advance() {
        try {
            if (position == filled) {
                filled = Math.max(0, reader.read(buffer));
                position = 0;
            }
            current = position < filled ? buffer[position++] : END;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r' || c == '\u0085' || c == '\u2028' || c == '\u2029';
    }

    private static boolean isSeparator(int c) {
        return switch (halfWidth(c)) {
            case ' ', '\t', '\f', '\u000B' -> true;
            // What a spreadsheet puts between and around cells.
            case ',', ';', '"' -> true;
            // Invisible: a byte-order mark, a zero-width space, and the end-of-file mark of DOS.
            case '\uFEFF', '\u200B', '\u001A' -> true;
            default -> c > Byte.MAX_VALUE && Character.getType(c) == Character.SPACE_SEPARATOR;
        };
    }

    /** A Korean keyboard in full-width mode types its own digits, letters and comma. */
    private static char halfWidth(int c) {
        return (char) (c >= '！' && c <= '～' ? c - '！' + '!' : c);
    }
}
