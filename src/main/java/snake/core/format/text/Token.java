package snake.core.format.text;

import org.jspecify.annotations.Nullable;
import snake.core.format.support.DirectionSpelling;
import snake.core.format.support.WholeNumbers;
import snake.core.game.fault.Fault;

/** A token is one value of a text. It is cut short if it is longer than any valid value. */
record Token(String text, int line, boolean startsLine, boolean endsLine) {
    /** Only this many characters of a value are kept. That is more than a valid value has, or a message quotes. */
    static final int CUT_AT = 48;

    /** Returns the token as a whole number, or null if it is not one. */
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

    /** Returns whether the token could be a game's answer. No game in a text ends before second 2. */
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
