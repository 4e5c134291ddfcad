package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.http.HttpMethod;
import org.springframework.util.StringUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import snake.core.game.fault.Fault;
import snake.core.game.fault.Faults;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/**
 * Refuses what Spring's binder would ignore or misread: an unknown name, a repeated name that is not a list, and a
 * number, boolean or enum that is empty, has white space or is hexadecimal.
 */
final class QueryNamesInterceptor implements HandlerInterceptor {
    private static final Pattern HEXADECIMAL = Pattern.compile("-?(0x|#).*", Pattern.CASE_INSENSITIVE);

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() == null
                || !(handler instanceof HandlerMethod)
                || HttpMethod.OPTIONS.matches(request.getMethod())) {
            return true;
        }
        Map<String, Field> known = QueryParameters.of(request);
        Faults faults = new Faults();
        request.getParameterMap().forEach((name, values) -> {
            Field parameter = known.get(name);
            if (parameter == null) {
                String key = known.isEmpty() ? "parameter.noneTaken" : "parameter.unknown";
                faults.add(QueryFaults.of(
                        Fault.quote(name), HttpFaultCode.UNKNOWN_PARAMETER, key, String.join(", ", known.keySet())));
            } else if (values.length > 1 && parameter.getType() != List.class) {
                faults.add(QueryFaults.of(name, HttpFaultCode.REPEATED_PARAMETER, "parameter.repeated"));
            } else if (isOneWord(parameter) && wouldBeMisread(values[0])) {
                faults.add(QueryFaults.unreadable(parameter, values[0]));
            }
        });
        if (!faults.isEmpty()) {
            throw new ProblemException(ProblemType.INVALID_PARAMETER, faults.toList());
        }
        return true;
    }

    private static boolean isOneWord(Field parameter) {
        return parameter.getType() != String.class && parameter.getType() != List.class;
    }

    private static boolean wouldBeMisread(String value) {
        return value.isEmpty()
                || StringUtils.containsWhitespace(value)
                || HEXADECIMAL.matcher(value).matches();
    }
}
