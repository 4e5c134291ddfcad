package snake.web.binding;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import tools.jackson.databind.json.JsonMapper;

/** Reads an enum in a query by the name that the OpenAPI document gives it, in any letter case. */
final class EnumConverterFactory implements ConverterFactory<String, Enum<?>> {
    @Override
    @SuppressWarnings("NullAway") // NullAway does not see that the type argument is nullable.
    public <T extends Enum<?>> Converter<String, @Nullable T> getConverter(Class<T> type) {
        return text -> text.isEmpty()
                ? null
                : Stream.of(type.getEnumConstants())
                        .filter(constant -> nameOf(constant).equalsIgnoreCase(text))
                        .findFirst()
                        .orElseThrow(IllegalArgumentException::new);
    }

    static List<String> namesOf(Class<?> type) {
        return Stream.of(type.getEnumConstants())
                .map(EnumConverterFactory::nameOf)
                .toList();
    }

    private static String nameOf(Object constant) {
        return JsonMapper.shared().convertValue(constant, String.class);
    }
}
