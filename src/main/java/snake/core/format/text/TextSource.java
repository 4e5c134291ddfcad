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

/** A text that can be read more than once. A long one stays in its bytes, which a string could double. */
@FunctionalInterface
public interface TextSource {
    Reader open();

    static TextSource of(String text) {
        return () -> new StringReader(text);
    }

    /** As UTF-16 if they start with its byte-order mark, and as UTF-8 if not. */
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

    /** The first that is not white space, or -1. */
    default int firstCharacter() {
        return new TextTokens(this).peek();
    }
}
