package snake.web.binding;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.convert.ConversionService;
import org.springframework.core.convert.TypeDescriptor;
import org.springframework.core.convert.converter.GenericConverter;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import snake.web.capacity.BodyReader;

/** Registers the checks that run before Spring binds a request, and the converters for query parameters. */
@Configuration(proxyBeanMethods = false)
class BindingConfiguration implements WebMvcConfigurer {
    private final BodyReader bodies;

    BindingConfiguration(BodyReader bodies) {
        this.bodies = bodies;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new BodyHeadersInterceptor(bodies)).addPathPatterns("/api/**");
        registry.addInterceptor(new QueryNamesInterceptor()).addPathPatterns("/api/**");
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        QueryArgumentResolver queries = new QueryArgumentResolver();
        resolvers.add(new InputOptionsResolver(queries));
        resolvers.add(queries);
    }

    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverterFactory(new EnumConverterFactory());
        registry.addConverter(new RepeatedListConverter((ConversionService) registry));
    }

    /** Reads {@code include=a,b&include=c}. Spring splits at commas only where a parameter is given once. */
    private record RepeatedListConverter(ConversionService conversion) implements GenericConverter {
        @Override
        public Set<ConvertiblePair> getConvertibleTypes() {
            return Set.of(new ConvertiblePair(String[].class, List.class));
        }

        @Override
        public @Nullable Object convert(@Nullable Object lists, TypeDescriptor source, TypeDescriptor target) {
            return lists == null ? null : conversion.convert(String.join(",", (String[]) lists), target);
        }
    }
}
