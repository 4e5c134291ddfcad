package snake.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import snake.format.support.Source;

/** Reads bytes as UTF-16 if they start with its byte-order mark, and as UTF-8 if not. */
public final class TextDecoding {
    private TextDecoding() {}

    public static Reader open(Source source) {
        try {
            BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(source.open())
                    .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            return new InputStreamReader(bytes, requireNonNullElse(bytes.getBOMCharsetName(), UTF_8.name()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
