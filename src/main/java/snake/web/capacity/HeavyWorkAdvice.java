package snake.web.capacity;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** Asks for the slots that a large body and {@link HeavyWork} call for. */
@ControllerAdvice
class HeavyWorkAdvice implements HandlerInterceptor, ResponseBodyAdvice<Object> {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod endpoint) {
            HeavyWork work = endpoint.getMethodAnnotation(HeavyWork.class);
            Weight weight = work != null && !work.weighedByReply() ? Weight.HEAVY : Weight.LIGHT;
            Admission.of(request).ifPresent(admission -> admission.require(weight));
        }
        return true;
    }

    @Override
    public boolean supports(MethodParameter returnType, Class<? extends HttpMessageConverter<?>> converter) {
        return returnType.hasMethodAnnotation(HeavyWork.class);
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter returnType,
            MediaType contentType,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (body instanceof WeighedReply reply && request instanceof ServletServerHttpRequest servlet) {
            Admission.of(servlet.getServletRequest()).ifPresent(admission -> admission.require(reply.weight()));
        }
        return body;
    }
}
