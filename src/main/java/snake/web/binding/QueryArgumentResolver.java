package snake.web.binding;

import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.MethodParameter;
import org.springframework.validation.Validator;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ServletModelAttributeMethodProcessor;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

/**
 * Sets up Spring's binder for each {@link ParameterObject}. An {@code @InitBinder} advice could do the same, but Spring
 * inspects its methods anew for each request.
 */
final class QueryArgumentResolver extends ServletModelAttributeMethodProcessor {
    private static final Validator RULES_ACROSS_PARAMETERS = Validator.forInstanceOf(Object.class, (query, errors) -> {
        if (query instanceof CheckedQuery checked) {
            checked.check(errors);
        }
    });

    QueryArgumentResolver() {
        super(/* annotationNotRequired= */ true);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(ParameterObject.class);
    }

    @Override
    protected void constructAttribute(WebDataBinder binder, NativeWebRequest request) {
        binder.addValidators(RULES_ACROSS_PARAMETERS);
        // A proxy's header named Trace would otherwise count as the parameter.
        ((ExtendedServletRequestDataBinder) binder).setHeaderPredicate(header -> false);
        super.constructAttribute(binder, request);
    }
}
