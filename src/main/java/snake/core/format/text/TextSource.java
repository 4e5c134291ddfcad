package snake.core.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Supplies a text that can be read more than once. A body stays in its bytes, since a string could double its size. */
@FunctionalInterface
public interface TextSource {
    Reader open();

    static TextSource of(String text) {
        return () -> new StringReader(text);
    }

    /** Decodes the bytes as UTF-16 if they start with its byte-order mark, and otherwise as UTF-8. */
    static TextSource of(byte[] bytes) {
        return () -> {
            try {
                BOMInputStream stream = BOMInputStream.builder()
                        .setByteArray(bytes)
                        .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get();
                return new InputStreamReader(stream, requireNonNullElse(stream.getBOMCharsetName(), UTF_8.name()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    /** Returns the first character that is neither a line end nor a separator such as a space or a comma, or -1. */
    default int firstCharacter() {
        return new TextTokens(this).peek();
    }
}
