package snake.api.traffic;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import snake.format.JsonOutput;
import tools.jackson.core.JsonGenerator;

/**
 * A successful reply that is yet to be produced.
 *
 * @param costly whether it takes real work however short it is; a long reply counts as heavy without being marked
 * @param fileName the name under which a browser is to save it
 */
public record Reply(
        String contentType,
        Content content,
        boolean costly,
        @Nullable String fileName) {
    /** Writes as it produces. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static Reply of(String contentType, Content content) {
        return new Reply(contentType, content, false, null);
    }

    public static Reply json(Consumer<JsonGenerator> document) {
        return of(MediaType.APPLICATION_JSON_VALUE, out -> JsonOutput.write(out, document));
    }

    public Reply costlyIf(boolean condition) {
        return new Reply(contentType, content, condition, fileName);
    }

    public Reply savedAs(String name) {
        return new Reply(contentType, content, costly, name);
    }
}
