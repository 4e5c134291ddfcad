package snake.web.binding;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.validation.Validator;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

/** Sets up Spring's binder for the queries. */
@ControllerAdvice("snake.api")
class QueryBinderAdvice {
    private static final Validator RULES_ACROSS_PARAMETERS = Validator.forInstanceOf(Object.class, (query, errors) -> {
        if (query instanceof CheckedQuery checked) {
            checked.check(errors);
        }
    });

    /** Spring binds an endpoint's {@link InputOptions} into this object, which the body's converter can then reach. */
    @ModelAttribute
    InputOptions inputOptions(HttpServletRequest request) {
        InputOptions options = new InputOptions();
        request.setAttribute(InputOptions.ATTRIBUTE, options);
        return options;
    }

    @InitBinder
    void initBinder(WebDataBinder binder) {
        binder.addValidators(RULES_ACROSS_PARAMETERS);
        if (binder instanceof ExtendedServletRequestDataBinder withHeaders) {
            // Or a proxy's header named Trace would count as the parameter.
            withHeaders.setHeaderPredicate(header -> false);
        }
    }
}
