package snake.web.reply;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Registers the controller arguments that say what a caller wants, and the converters that write replies. */
@Configuration(proxyBeanMethods = false)
class ReplyConfiguration implements WebMvcConfigurer {

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new FromRequest<>(Accept.class, Accept::of));
        resolvers.add(new FromRequest<>(ServicePath.class, ServicePath::of));
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters
                .addCustomConverter(new JsonReplyConverter())
                .addCustomConverter(new JsonLinesConverter())
                .addCustomConverter(new StreamedBodyConverter());
    }

    @Bean
    LocaleResolver localeResolver() {
        return new LanguageResolver();
    }

    private record FromRequest<T>(Class<T> type, Function<HttpServletRequest, T> factory)
            implements HandlerMethodArgumentResolver {

        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == type;
        }

        @Override
        public T resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer container,
                NativeWebRequest request,
                @Nullable WebDataBinderFactory binders) {
            return factory.apply(requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
        }
    }
}
