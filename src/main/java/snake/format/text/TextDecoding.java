package snake.format.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import snake.format.support.Source;

/** Reads bytes as UTF-16 if they start with its byte-order mark, and as UTF-8 if not. */
public final class TextDecoding {
    private TextDecoding() {}

    public static Reader open(Source source) {
        try (InputStream start = source.open()) {
            int mark = start.read() << Byte.SIZE | start.read();
            return new InputStreamReader(source.open(), mark == 0xFFFE || mark == 0xFEFF ? UTF_16 : UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
