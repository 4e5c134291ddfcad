package snake.core.format.text;

import org.jspecify.annotations.Nullable;
import snake.core.format.support.DirectionSpelling;
import snake.core.format.support.WholeNumbers;
import snake.core.game.fault.Fault;

/** One value of a text, cut short if it is longer than any value could be. */
record Token(String text, int line, boolean startsLine, boolean endsLine) {
    /** Longer than any valid value or quote, so that a million digits are passed over and never held. */
    static final int CUT_AT = 48;

    /** The whole number that this is, or null. */
    @Nullable
    Long number() {
        return text.length() == CUT_AT ? null : WholeNumbers.ofTyped(text);
    }

    String quoted() {
        return Fault.quote(text);
    }

    boolean isNumeric() {
        return isDigits(text);
    }

    static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!TextCursor.isDigit(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** No game ends before second 2. */
    boolean couldBeAnswer() {
        Long number = number();
        return number != null && number >= 2;
    }

    boolean startsTitle() {
        return startsLine && TextLine.startsTitle(text.charAt(0));
    }

    boolean isDirection() {
        return DirectionSpelling.ANY.direction(text) != null;
    }
}
