package snake.api.simulation;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.springframework.validation.Errors;

/** A window is a range of seconds with both ends included. It is empty if {@code from} is above {@code to}. */
public record TimeWindow(long from, long to) {

    /** Returns the window for the query parameters {@code from} and {@code to}, either of which may be absent. */
    public static TimeWindow of(@Nullable Long from, @Nullable Long to) {
        return new TimeWindow(requireNonNullElse(from, 0L), requireNonNullElse(to, Long.MAX_VALUE));
    }

    /** Rejects the parameter {@code from} if it is above {@code to}. */
    public void check(Errors errors) {
        if (from > to) {
            errors.rejectValue("from", "parameter.fromAboveTo", new Object[] {from, to}, null);
        }
    }

    public TimeWindow endingBy(long endTime) {
        return new TimeWindow(from, Math.min(to, endTime));
    }

    /** Returns the number of seconds. Call {@link #endingBy} first, because an open window's length overflows. */
    public long length() {
        return Math.max(0, to - from + 1);
    }
}
