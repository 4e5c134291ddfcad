package snake.api.simulation;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.springframework.validation.Errors;

/** Some seconds of a game, both ends included. It is empty if {@code from} is above {@code to}. */
public record TimeWindow(long from, long to) {

    /** From the parameters of the same names, each of which may be absent. */
    public static TimeWindow of(@Nullable Long from, @Nullable Long to) {
        return new TimeWindow(requireNonNullElse(from, 0L), requireNonNullElse(to, Long.MAX_VALUE));
    }

    /** As the query's rule that {@code from} is not above {@code to}. */
    public void check(Errors errors) {
        if (from > to) {
            errors.rejectValue("from", "parameter.fromAboveTo", new Object[] {from, to}, null);
        }
    }

    public TimeWindow endingBy(long endTime) {
        return new TimeWindow(from, Math.min(to, endTime));
    }

    /** Of a window that ends within a game. */
    public long length() {
        return Math.max(0, to - from + 1);
    }
}
