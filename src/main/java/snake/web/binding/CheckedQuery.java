package snake.web.binding;

import org.jspecify.annotations.Nullable;
import org.springframework.validation.Errors;

/** A query with rules that span its parameters. {@code @Valid} applies them beside its constraints. */
public interface CheckedQuery {
    /** Each error's code is the key of its message, which is given the parameter's name and then the arguments. */
    void check(Errors errors);

    /** Rejects a parameter that is given, as it has a meaning only with another, such as {@code trace=true}. */
    static void rejectIfGiven(Errors errors, String name, @Nullable Object value, String needed) {
        if (value != null || errors.hasFieldErrors(name)) {
            errors.rejectValue(name, "parameter.needs", new Object[] {needed}, null);
        }
    }
}
