package snake.core.format.json;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.bean.BeanDeserializer;

/**
 * Reports a record's unknown member where it stands. Jackson would first copy it into memory, which can take ten times
 * its size, and would report it only at the object's end.
 */
final class RecordDeserializer extends BeanDeserializer {
    /** Lists the record's members as included, so Jackson treats any other as ignored, and handles it at once. */
    private RecordDeserializer(BeanDeserializer standard) {
        super(
                standard,
                Set.of(),
                standard.getKnownPropertyNames().stream().map(Object::toString).collect(toSet()));
    }

    @Override
    protected void handleIgnoredProperty(JsonParser parser, DeserializationContext context, Object type, String name) {
        context.handleUnknownProperty(parser, this, type, name);
    }

    static final class Modifier extends ValueDeserializerModifier {
        @Override
        public ValueDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription.Supplier type, ValueDeserializer<?> standard) {
            return standard instanceof BeanDeserializer bean ? new RecordDeserializer(bean) : standard;
        }
    }
}
