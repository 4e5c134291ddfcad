package snake.format.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** A position in a stream of characters, from which a little of what follows can be seen. */
final class TextCursor {
    static final int END = -1;

    private final Reader reader;
    private final char[] buffer = new char[1024];
    private int position;
    private int filled;

    TextCursor(Reader reader) {
        this.reader = reader;
    }

    /** The character that many places ahead, which must be fewer than the buffer holds, or {@link #END}. */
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

    /** Passes characters that have been seen. */
    void skip(int count) {
        position += count;
    }

    private boolean fill(int ahead) {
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

    /** A Korean keyboard in full-width mode types its own digits, letters and punctuation. */
    private static int halfWidth(char c) {
        return c >= '！' && c <= '～' ? c - '！' + '!' : c;
    }
}
