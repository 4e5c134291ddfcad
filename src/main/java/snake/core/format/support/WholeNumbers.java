package snake.core.format.support;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Term;

/** Reads whole numbers exactly or not at all. Nothing is rounded. */
public final class WholeNumbers {
    private static final int DIGITS_THAT_ALWAYS_FIT = 18;

    /**
     * This excludes "1.000", which some write for a thousand, and exponents, which a spreadsheet writes after rounding.
     */
    private static final Pattern TYPED = Pattern.compile("[+-]?[0-9]+(\\.00?)?");

    private WholeNumbers() {}

    /** Parses a number as a person types it in a text or a JSON string, or returns null. */
    public static @Nullable Long ofTyped(String text) {
        long value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i == DIGITS_THAT_ALWAYS_FIT) {
                return TYPED.matcher(text).matches() ? ofJson(text) : null;
            }
            value = value * 10 + digit;
        }
        return text.isEmpty() ? null : value;
    }

    /** Parses a JSON number such as 6, 6.0 or 1e9, or returns null if it is not a whole long. */
    public static @Nullable Long ofJson(String text) {
        try {
            return new BigDecimal(text).longValueExact();
        } catch (ArithmeticException | NumberFormatException notALong) {
            return null;
        }
    }

    /** Returns the fault for a typed number that could not be read, or is too large for its type. */
    public static Fault typedFault(Term what, String text) {
        return fault(what, text, TYPED.matcher(text).matches());
    }

    public static Fault jsonFault(Term what, String text) {
        return fault(what, text, ofJson(text) != null || Math.abs(Double.parseDouble(text)) >= 0x1p63);
    }

    private static Fault fault(Term what, String text, boolean huge) {
        return huge
                ? Fault.of(FaultCode.OUT_OF_RANGE, "number.huge", what, Fault.quote(text))
                : Fault.of(FaultCode.NOT_AN_INTEGER, "number.notWhole", what, Fault.quote(text));
    }
}
