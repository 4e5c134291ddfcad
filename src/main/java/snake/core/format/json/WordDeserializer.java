package snake.core.format.json;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.deser.std.StdDeserializer;

/** Reads a value only from a JSON string. Jackson's own would also take a number, as a string or an enum's index. */
final class WordDeserializer<T> extends StdDeserializer<T> {
    private final Function<String, @Nullable T> meaning;

    WordDeserializer(Class<T> type, Function<String, @Nullable T> meaning) {
        super(type);
        this.meaning = meaning;
    }

    @Override
    @SuppressWarnings("unchecked") // Jackson checks the type of what a problem handler gives.
    public T deserialize(JsonParser parser, DeserializationContext context) {
        T value = parser.hasToken(JsonToken.VALUE_STRING) ? meaning.apply(parser.getString()) : null;
        return value != null ? value : (T) context.handleUnexpectedToken(handledType(), parser);
    }
}
