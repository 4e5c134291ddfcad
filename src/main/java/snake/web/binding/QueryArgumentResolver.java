package snake.web.binding;

import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.MethodParameter;
import org.springframework.validation.Validator;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.servlet.mvc.method.annotation.ServletModelAttributeMethodProcessor;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

/**
 * Sets up Spring's binder for each {@link ParameterObject}. An advice could do the same with {@code @InitBinder} and
 * {@code @ModelAttribute}, but Spring inspects such methods anew for each request, which takes a tenth of a small call.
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
        if (binder.getTarget() instanceof InputOptions options) {
            // The body's converter reads the body as these options say.
            request.setAttribute(InputOptions.ATTRIBUTE, options, RequestAttributes.SCOPE_REQUEST);
        }
    }
}
