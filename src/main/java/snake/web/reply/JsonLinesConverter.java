package snake.web.reply;

import java.io.IOException;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import tools.jackson.core.JsonGenerator;

/** Writes each line of a {@link JsonLines} reply as soon as it is produced. */
final class JsonLinesConverter extends WriteOnlyConverter<JsonLines> {

    JsonLinesConverter() {
        super(JsonLines.class, MediaType.APPLICATION_NDJSON);
    }

    @Override
    protected void writeInternal(JsonLines reply, HttpOutputMessage output) throws IOException {
        // The generator is never closed, because after a failure that would send half a line.
        JsonGenerator json =
                JsonReplyConverter.MAPPER.writer().withRootValueSeparator("").createGenerator(output.getBody());
        reply.jsonLines().forEachOrdered(line -> json.writePOJO(line).writeRaw('\n'));
        json.flush();
    }
}
