package snake.core.format.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import snake.core.game.Game;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.Term;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonReadContext;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** Reads {@code {"games": […]}}. Each game is bound from its own slice of the body, so that a bad one fails alone. */
public final class JsonBatch {
    private static final JsonBinder<Envelope> BINDER =
            new JsonBinder<>(Envelope.class, Term.REQUEST, JsonSyntax.ANY_NUMBER_OF_TOKENS);

    record Envelope(
            @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL) @JsonDeserialize(using = Slicer.class)
            List<Slice> games) {}

    /** A slice holds the byte range of one game, and the line on which it starts. */
    record Slice(int from, int to, int line) {}

    private JsonBatch() {}

    public static List<Supplier<Game>> read(byte[] body, Strictness strictness, int maxGames) {
        byte[] json = JsonSyntax.inUtf8(body);
        List<Slice> slices = BINDER.bind(json, Map.of(Slicer.class, maxGames)).games();
        if (slices.isEmpty() || slices.size() > maxGames) {
            Fault fault = Fault.wrongCount(Term.GAMES, slices.size(), maxGames).at("/games");
            throw BadInputException.invalid(JsonLocator.locate(json, List.of(fault)));
        }
        return IntStream.range(0, slices.size())
                .<Supplier<Game>>mapToObj(index -> () -> readGame(json, slices.get(index), index, strictness))
                .toList();
    }

    private static Game readGame(byte[] json, Slice slice, int index, Strictness strictness) {
        try {
            return new JsonGame(Arrays.copyOfRange(json, slice.from(), slice.to())).readValid(strictness);
        } catch (BadInputException bad) {
            throw bad.withEachFault(fault -> fault.under("/games/" + index).onLine(slice.line() + fault.line() - 1));
        }
    }

    /** Records where each game lies. It keeps at most one slice more than a batch may have. */
    static final class Slicer extends ValueDeserializer<Object> {
        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.isExpectedStartArrayToken()) {
                return context.handleUnexpectedToken(List.class, parser);
            }
            // A repeated member should fail only its own game, so it is not detected here.
            ((JsonReadContext) parser.streamReadContext()).withDupDetector(null);
            int maxGames = (Integer) context.getAttribute(Slicer.class);
            List<Slice> slices = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                TokenStreamLocation start = parser.currentTokenLocation();
                JsonSyntax.skipValue(parser);
                if (slices.size() <= maxGames) {
                    long end = parser.currentLocation().getByteOffset();
                    slices.add(new Slice((int) start.getByteOffset(), (int) end, start.getLineNr()));
                }
            }
            return slices;
        }
    }
}
