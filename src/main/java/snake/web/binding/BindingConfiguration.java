package snake.web.binding;

import jakarta.validation.Validator;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** What is checked before a body is read, in order. Each {@link RequestBodyConverter} is a bean beside its request. */
@Configuration(proxyBeanMethods = false)
class BindingConfiguration implements WebMvcConfigurer {

    private final QueryResolver queries;

    BindingConfiguration(Validator validator) {
        queries = new QueryResolver(validator);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new BodyTypeInterceptor()).addPathPatterns("/api/**");
        registry.addInterceptor(queries).addPathPatterns("/api/**");
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(queries);
    }
}
