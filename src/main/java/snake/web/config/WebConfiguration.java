package snake.web.config;

import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import snake.web.binding.BodyTypeInterceptor;
import snake.web.binding.QueryResolver;
import snake.web.binding.RequestBodyConverter;
import snake.web.reply.JsonReplyConverter;
import snake.web.reply.ReplyTypeResolver;
import snake.web.reply.StreamedBodyConverter;

/** How Spring MVC turns requests into typed values, and typed values into replies. */
@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    private final QueryResolver queries = new QueryResolver();
    private final SnakeProperties settings;

    WebConfiguration(SnakeProperties settings) {
        this.settings = settings;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new BodyTypeInterceptor()).addPathPatterns("/api/**");
        registry.addInterceptor(queries).addPathPatterns("/api/**");
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(queries);
        resolvers.add(new ReplyTypeResolver());
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters
                .addCustomConverter(new RequestBodyConverter(settings))
                .addCustomConverter(new JsonReplyConverter())
                .addCustomConverter(new StreamedBodyConverter());
    }

    @Bean
    LocaleResolver localeResolver() {
        return new LanguageResolver();
    }
}
