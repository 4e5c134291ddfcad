package snake.format;

import java.io.OutputStream;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;

/** Writes one JSON document and a line end, so that a shell's prompt does not follow it on the same line. */
public final class JsonOutput {
    private static final JsonFactory GENERATORS = JsonFactory.builder()
            .recyclerPool(JsonRecyclerPools.threadLocalPool())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private JsonOutput() {}

    public static void write(OutputStream out, Consumer<JsonGenerator> document) {
        // Not closed on failure: closing would complete the open brackets, and half a document would look whole.
        JsonGenerator json = GENERATORS.createGenerator(ObjectWriteContext.empty(), out);
        document.accept(json);
        json.writeRaw('\n');
        json.close();
    }
}
