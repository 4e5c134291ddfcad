package snake.web.openapi;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema.RequiredMode;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.stereotype.Component;

/**
 * Derives a record's schema from its declaration. Unless its annotation says otherwise, a member is required if it is
 * not {@link Nullable}, and is never described as nullable, because replies omit null members. A stream is described as
 * an array.
 */
@Component
class RecordSchemaConverter implements ModelConverter {

    @Override
    @SuppressWarnings("rawtypes") // The interface declares a raw Schema.
    public @Nullable Schema resolve(AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> javaClass = Json.mapper().constructType(type.getType()).getRawClass();
        if (javaClass == Stream.class) {
            var element = Json.mapper().constructType(type.getType()).containedType(0);
            type.setType(Json.mapper().getTypeFactory().constructCollectionType(List.class, element));
        }
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        if (schema != null && javaClass.isRecord()) {
            Schema<?> model = schema.get$ref() == null
                    ? schema
                    : context.getDefinedModels().get((String)
                            RefUtils.extractSimpleName(schema.get$ref()).getLeft());
            if (model != null && model.getProperties() != null) {
                Stream.of(javaClass.getRecordComponents()).forEach(component -> describe(component, model));
            }
        }
        return schema;
    }

    private static void describe(RecordComponent component, Schema<?> model) {
        String name = component.getName();
        Schema<?> property = model.getProperties().get(name);
        if (property == null) {
            return;
        }
        var declared = MergedAnnotations.from(component.getAccessor());
        var annotation = declared.isPresent(ArraySchema.class)
                ? declared.get(ArraySchema.class)
                        .getAnnotation("arraySchema", io.swagger.v3.oas.annotations.media.Schema.class)
                : declared.get(io.swagger.v3.oas.annotations.media.Schema.class);
        RequiredMode mode =
                annotation.getValue("requiredMode", RequiredMode.class).orElse(RequiredMode.AUTO);
        if (!annotation.getValue("nullable", Boolean.class).orElse(false)) {
            property.setNullable(null);
        }
        boolean isListed = model.getRequired() != null && model.getRequired().contains(name);
        if (mode == RequiredMode.AUTO
                && !isListed
                && !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            model.addRequiredItem(name);
        }
    }
}
