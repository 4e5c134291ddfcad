package snake.web.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.http.MediaType;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.json.JsonMapper;

/** Writes the API's own replies as JSON, with a line end so that a shell's prompt does not follow on the same line. */
public final class JsonReplyConverter extends JacksonJsonHttpMessageConverter {

    static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .recyclerPool(JsonRecyclerPools.sharedBoundedPool())
                    .build())
            // After a failure this feature would close the open brackets, and half a reply would look whole.
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();

    JsonReplyConverter() {
        super(MAPPER);
    }

    public static byte[] toBytes(Object reply) {
        return (MAPPER.writeValueAsString(reply) + "\n").getBytes(UTF_8);
    }

    @Override
    public boolean canRead(ResolvableType type, @Nullable MediaType mediaType) {
        return false;
    }

    @Override
    public boolean canWrite(ResolvableType type, Class<?> valueClass, @Nullable MediaType mediaType) {
        return valueClass.getName().startsWith("snake.") && super.canWrite(type, valueClass, mediaType);
    }

    @Override
    protected void writeSuffix(JsonGenerator json, Object reply) {
        json.writeRaw('\n');
    }
}
