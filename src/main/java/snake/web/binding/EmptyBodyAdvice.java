package snake.web.binding;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/** Spring calls no converter for an empty body, and its own error for one has no code or line. */
@ControllerAdvice("snake.api")
class EmptyBodyAdvice extends RequestBodyAdviceAdapter {

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public Object handleEmptyBody(
            @Nullable Object body,
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        throw new ProblemException(
                ProblemType.UNREADABLE_BODY,
                Fault.of(FaultCode.EMPTY_BODY, "body.empty").at("", 1));
    }
}
