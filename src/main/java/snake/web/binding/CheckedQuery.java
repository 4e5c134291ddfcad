package snake.web.binding;

import org.jspecify.annotations.Nullable;
import org.springframework.validation.Errors;

/** A query implements this to check rules that span its parameters. {@code @Valid} runs it with the constraints. */
public interface CheckedQuery {
    /**
     * Rejects parameters that conflict. An error's code is a message key, whose first argument is the parameter's name.
     */
    void check(Errors errors);

    /** Rejects a parameter if it is given, because it has a meaning only with another, such as {@code trace=true}. */
    static void rejectIfGiven(Errors errors, String name, @Nullable Object value, String needed) {
        if (value != null || errors.hasFieldErrors(name)) {
            errors.rejectValue(name, "parameter.needs", new Object[] {needed}, null);
        }
    }
}
