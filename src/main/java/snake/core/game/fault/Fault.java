package snake.core.game.fault;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fault is one thing that is wrong with an input, and its location. It holds a message key instead of a sentence.
 *
 * @param pointer a JSON Pointer from the request's root; for text, into the same game as JSON
 * @param parameter the query parameter at fault
 * @param line the line, counted from 1, or {@link #NO_LINE}
 * @param hints the likely causes, the likeliest first
 */
public record Fault(
        Code code,
        String messageKey,
        List<Object> arguments,
        @Nullable String pointer,
        @Nullable String parameter,
        int line,
        List<Hint> hints) {
    /** A code names the kind of fault. Callers see these names, so one is never renamed or removed. */
    public interface Code {
        String name();
    }

    public static final int NO_LINE = 0;

    private static final int MAX_QUOTE_LENGTH = 40;

    /** Returns a fault that has no location yet. */
    public static Fault of(Code code, String messageKey, Object... arguments) {
        return new Fault(code, messageKey, List.of(arguments), null, null, NO_LINE, List.of());
    }

    public static Fault tooLow(Object what, Object value, long min) {
        return of(FaultCode.OUT_OF_RANGE, "number.tooLow", what, value, min);
    }

    public static Fault tooHigh(Object what, Object value, long max) {
        return of(FaultCode.OUT_OF_RANGE, "number.tooHigh", what, value, max);
    }

    /** Returns the fault for a list that is either empty or longer than {@code max}. */
    public static Fault wrongCount(Term items, int count, int max) {
        return count == 0
                ? of(FaultCode.TOO_FEW, "count.none", items, max)
                : of(FaultCode.TOO_MANY, "count.tooMany", items, max);
    }

    public Fault at(String pointer) {
        return at(pointer, line);
    }

    public Fault at(String pointer, int line) {
        return new Fault(code, messageKey, arguments, pointer, parameter, line, hints);
    }

    /** Returns this fault with its pointer moved under {@code root}, such as {@code /games/3} in a batch. */
    public Fault under(String root) {
        return at(root + pointer);
    }

    public Fault onLine(int line) {
        return new Fault(code, messageKey, arguments, pointer, parameter, line, hints);
    }

    /** Returns this fault with another message and no hints. An argument that is a fault is replaced by its message. */
    public Fault reworded(String key, Object... newArguments) {
        return new Fault(code, key, List.of(newArguments), pointer, parameter, line, List.of());
    }

    public Fault withHint(Hint hint) {
        List<Hint> all = Stream.concat(hints.stream(), Stream.of(hint)).toList();
        return new Fault(code, messageKey, arguments, pointer, parameter, line, all);
    }

    public Fault withoutHint(Hint hint) {
        List<Hint> others = hints.stream().filter(each -> each != hint).toList();
        return new Fault(code, messageKey, arguments, pointer, parameter, line, others);
    }

    public Fault inParameter(String name) {
        return new Fault(code, messageKey, arguments, pointer, name, line, hints);
    }

    /** Makes a user's text fit for a message: short, on one line, and with nothing that a terminal would act on. */
    public static String quote(String text) {
        StringBuilder quote = new StringBuilder();
        text.codePoints().limit(MAX_QUOTE_LENGTH).forEach(c -> quote.appendCodePoint(isVisible(c) ? c : '\uFFFD'));
        return quote.length() < text.length() ? quote + "…" : quote.toString();
    }

    private static boolean isVisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
