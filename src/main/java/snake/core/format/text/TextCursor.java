package snake.core.format.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** Moves through a stream of characters, and can look a little way ahead. */
final class TextCursor {
    static final int END = -1;

    private final Reader reader;
    private final char[] buffer = new char[1024];
    private long passedBeforeBuffer;
    private int position;
    private int filled;

    TextCursor(Reader reader) {
        this.reader = reader;
    }

    /** Returns the character that far ahead, or {@link #END}. The distance must be smaller than the buffer. */
    int peek(int ahead) {
        return position + ahead < filled || fill(ahead) ? halfWidth(buffer[position + ahead]) : END;
    }

    boolean startsWith(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (peek(i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns a view of the next characters that moves with the cursor, so that a pattern can match them uncopied. */
    CharSequence lookahead(int length) {
        return new CharSequence() {
            @Override
            public int length() {
                return length;
            }

            @Override
            public char charAt(int index) {
                return (char) peek(index);
            }

            @Override
            public CharSequence subSequence(int start, int end) {
                return toString().substring(start, end);
            }

            @Override
            public String toString() {
                return new String(chars().toArray(), 0, length);
            }
        };
    }

    /** Skips characters that {@link #peek} has already returned. */
    void skip(int count) {
        position += count;
    }

    /** Returns the cursor's position, counted in characters from the start of the text. */
    long offset() {
        return passedBeforeBuffer + position;
    }

    void skipTo(long offset) {
        while (offset() < offset && peek(0) != END) {
            position += (int) Math.min(offset - offset(), filled - position);
        }
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean endsLine(int c) {
        return c == END || isLineEnd(c);
    }

    static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r' || c == '\u0085' || c == '\u2028' || c == '\u2029';
    }

    static boolean isSeparator(int c) {
        return switch (c) {
            case ' ', '\t', '\f', '\u000B' -> true;
            // A spreadsheet puts these between and around cells.
            case ',', ';', '"' -> true;
            // These are invisible: a byte-order mark, a zero-width space, and the end-of-file mark of DOS.
            case '\uFEFF', '\u200B', '\u001A' -> true;
            default -> c > Byte.MAX_VALUE && Character.getType(c) == Character.SPACE_SEPARATOR;
        };
    }

    private boolean fill(int ahead) {
        passedBeforeBuffer += position;
        filled -= position;
        System.arraycopy(buffer, position, buffer, 0, filled);
        position = 0;
        try {
            while (filled <= ahead) {
                int count = reader.read(buffer, filled, buffer.length - filled);
                if (count < 0) {
                    return false;
                }
                filled += count;
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Converts to ASCII the digits, letters and punctuation that a Korean keyboard types in full-width mode. */
    private static int halfWidth(char c) {
        return c >= '！' && c <= '～' ? c - '！' + '!' : c;
    }
}
