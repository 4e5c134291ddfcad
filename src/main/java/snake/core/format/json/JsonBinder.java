package snake.core.format.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import snake.core.format.json.PairDeserializer.Member;
import snake.core.format.support.DirectionSpelling;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Growth;
import snake.core.game.Turn;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Term;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Binds JSON to a record, and refuses all that Jackson would otherwise round, guess or ignore. */
public final class JsonBinder<T> {
    private final ObjectReader reader;
    private final Term whole;

    /**
     * @param whole the word that a message uses for the record as a whole
     * @param maxTokens the limit on tokens, which bounds the memory that binding takes
     */
    public JsonBinder(Class<T> type, Term whole, long maxTokens) {
        JsonMapper.Builder mapper = JsonMapper.builder(JsonSyntax.parsers(maxTokens))
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
                .addModule(exactValues());
        for (Class<?> neverNull : List.of(int.class, String.class)) {
            mapper.withConfigOverride(neverNull, it -> it.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.FAIL)));
        }
        this.reader = mapper.build().readerFor(type);
        this.whole = whole;
    }

    /**
     * Binds the JSON, or throws {@link BadInputException} with all the faults up to the first that stops the binding.
     */
    public T bind(byte[] json) {
        return bind(json, Map.of());
    }

    /** @param attributes the values that the record's own deserializers read from their context */
    T bind(byte[] json, Map<?, ?> attributes) {
        FaultCollector collector = new FaultCollector(whole);
        ObjectReader collecting = reader.withHandler(collector).withAttributes(attributes);
        try (JsonParser parser = JsonSyntax.open(collecting, json)) {
            try {
                T value = collecting.readValue(parser);
                if (value == null) {
                    collector.addNull(parser);
                } else if (collector.faults().isEmpty()) {
                    return value;
                }
            } catch (JacksonException refusal) {
                // Broken JSON is the fault to fix first, wherever it is.
                JsonSyntax.check(json);
                collector.add(refusal, parser);
            }
        }
        throw BadInputException.invalid(collector.faults());
    }

    private static SimpleModule exactValues() {
        ValueDeserializer<Integer> ints = new WholeNumberDeserializer<>(int.class, Math::toIntExact);
        ValueDeserializer<Long> longs = new WholeNumberDeserializer<>(long.class, value -> value);
        ValueDeserializer<Direction> directions =
                new WordDeserializer<>(Direction.class, DirectionSpelling.ANY::direction);
        ValueDeserializer<Cell> cells =
                new PairDeserializer<>(Cell.class, new Member<>("row", ints), new Member<>("col", ints), Cell::new);
        ValueDeserializer<Turn> turns = new PairDeserializer<>(
                Turn.class, new Member<>("time", longs), new Member<>("direction", directions), Turn::new);
        return new SimpleModule()
                .addDeserializer(Cell.class, cells)
                .addDeserializer(Turn.class, turns)
                .addDeserializer(int.class, ints)
                .addDeserializer(Long.class, new WholeNumberDeserializer<>(Long.class, value -> value))
                .addDeserializer(String.class, new WordDeserializer<>(String.class, text -> text))
                .addDeserializer(Growth.class, new WordDeserializer<>(Growth.class, Growth::named))
                .setDeserializerModifier(new RecordDeserializer.Modifier());
    }
}
