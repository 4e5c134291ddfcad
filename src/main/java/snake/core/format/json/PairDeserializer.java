package snake.core.format.json;

import java.util.function.BiFunction;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.std.StdDeserializer;

/**
 * Reads a cell or a turn, which is an object of two required members. A game is mostly made of these, and Jackson's
 * deserializer for records takes twice as long over each.
 */
final class PairDeserializer<A, B, T> extends StdDeserializer<T> {
    record Member<V>(String name, ValueDeserializer<V> deserializer) {
        V read(JsonParser parser, DeserializationContext context) {
            return parser.hasToken(JsonToken.VALUE_NULL)
                    ? context.reportInputMismatch(deserializer, "The member %s is null", name)
                    : deserializer.deserialize(parser, context);
        }
    }

    private final Member<A> first;
    private final Member<B> second;
    private final BiFunction<A, B, T> constructor;

    PairDeserializer(Class<T> type, Member<A> first, Member<B> second, BiFunction<A, B, T> constructor) {
        super(type);
        this.first = first;
        this.second = second;
        this.constructor = constructor;
    }

    @Override
    @SuppressWarnings("unchecked") // Jackson checks the type of what a problem handler gives.
    public T deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.isExpectedStartObjectToken()) {
            return (T) context.handleUnexpectedToken(handledType(), parser);
        }
        A firstValue = null;
        B secondValue = null;
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            if (name.equals(first.name())) {
                firstValue = first.read(parser, context);
            } else if (name.equals(second.name())) {
                secondValue = second.read(parser, context);
            } else {
                context.handleUnknownProperty(parser, this, handledType(), name);
            }
        }
        if (firstValue == null || secondValue == null) {
            String missing = firstValue == null ? first.name() : second.name();
            return context.reportPropertyInputMismatch(handledType(), missing, "The member %s is missing", missing);
        }
        return constructor.apply(firstValue, secondValue);
    }
}
