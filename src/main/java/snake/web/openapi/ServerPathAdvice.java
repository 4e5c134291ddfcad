package snake.web.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.ServerBaseUrlCustomizer;
import org.springdoc.webmvc.api.OpenApiResource;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpRequest;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;
import snake.web.reply.ServicePath;

/**
 * Sets the OpenAPI document's server to the path under which each caller sees the service. A path alone is right under
 * any scheme and host. All callers share one document in springdoc, so it holds a placeholder until it is sent.
 */
@ControllerAdvice(assignableTypes = OpenApiResource.class)
class ServerPathAdvice implements ServerBaseUrlCustomizer, ResponseBodyAdvice<byte[]> {
    private static final String PLACEHOLDER = "/path-of-the-service";

    @Override
    public String customize(String absoluteUrl, HttpRequest request) {
        return PLACEHOLDER;
    }

    @Override
    public boolean supports(MethodParameter returnType, Class<? extends HttpMessageConverter<?>> converter) {
        return returnType.getParameterType() == byte[].class;
    }

    @Override
    public byte @Nullable [] beforeBodyWrite(
            byte @Nullable [] document,
            MethodParameter returnType,
            MediaType contentType,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (document == null) {
            return null;
        }
        String path = ServicePath.of(((ServletServerHttpRequest) request).getServletRequest())
                .publicPath();
        return new String(document, UTF_8)
                .replace(PLACEHOLDER, path.isEmpty() ? "/" : path)
                .getBytes(UTF_8);
    }
}
