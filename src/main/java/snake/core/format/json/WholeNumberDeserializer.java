package snake.core.format.json;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import snake.core.format.support.WholeNumbers;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonParser.NumberType;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.deser.std.StdDeserializer;

/**
 * Accepts {@code 6.0} and {@code "6"}, but refuses {@code 6.5}. Jackson's own deserializer either accepts both 6.0 and
 * 6.5, or refuses both.
 */
final class WholeNumberDeserializer<T> extends StdDeserializer<T> {
    private final LongFunction<T> narrow;

    /** @param narrow converts a number to the target type, and throws {@link ArithmeticException} if it does not fit */
    WholeNumberDeserializer(Class<T> type, LongFunction<T> narrow) {
        super(type);
        this.narrow = narrow;
    }

    @Override
    @SuppressWarnings("unchecked") // Jackson checks the type of what a problem handler gives.
    public T deserialize(JsonParser parser, DeserializationContext context) {
        T number = exactly(parser);
        return number != null ? number : (T) context.handleUnexpectedToken(handledType(), parser);
    }

    private @Nullable T exactly(JsonParser parser) {
        if (parser.hasToken(JsonToken.VALUE_NUMBER_INT) && parser.getNumberType() == NumberType.INT) {
            return narrow.apply(parser.getIntValue());
        }
        String text = parser.getString();
        Long number = parser.currentToken().isNumeric() ? WholeNumbers.ofJson(text) : WholeNumbers.ofTyped(text);
        try {
            return number == null ? null : narrow.apply(number);
        } catch (ArithmeticException tooLarge) {
            return null;
        }
    }
}
