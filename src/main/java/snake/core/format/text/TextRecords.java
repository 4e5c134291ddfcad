package snake.core.format.text;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static snake.core.game.fault.FaultCode.COUNT_MISMATCH;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Hint;
import snake.core.game.fault.Term;

/**
 * Reads the structure of one game's text: counts, each followed by that many pairs.
 *
 * <p>Values may be laid out in any way, so a wrong count shows only later, when the values no longer fit. The first
 * line with an odd shape is kept as the suspect, and is blamed if the read then fails.
 */
final class TextRecords {
    /** Holds a list's count as the text gave it. */
    record Count(Term items, String pointer, int value, Token token) {}

    record Pair(Token first, Token second) {
        boolean isWholeLine() {
            return first.startsLine() && !first.endsLine() && second.endsLine();
        }
    }

    private final TextTokens tokens;
    private @Nullable Count firstCount;
    private @Nullable Count lastCount;
    private @Nullable Fault suspect;
    private boolean somePairIsSplit;
    private boolean somePairIsWhole;

    TextRecords(TextTokens tokens) {
        this.tokens = tokens;
    }

    Token value(Term what, String pointer) {
        if (tokens.atEnd()) {
            throw broken(pointer, tokens.lastLine(), Fault.of(FaultCode.MISSING, "text.endsBefore", what));
        }
        return next();
    }

    /**
     * Reads a count, and fails at once if it is above {@code max}. The message names {@code allowed}, which is lower in
     * strict mode. A count between the two is read here and refused later, so that only its own game fails.
     */
    Count count(Term what, Term items, String pointer, int max, int allowed) {
        Token token = value(what, pointer);
        suspectUnlessAlone(token, what, pointer);
        Long value = token.number();
        if (value == null ? token.isNumeric() : value > max) {
            String key = allowed < max ? "text.countTooHigh.contest" : "text.countTooHigh";
            Fault fault = Fault.of(FaultCode.TOO_MANY, key, items, allowed, token.quoted());
            throw BadInputException.invalid(List.of(requireNonNullElse(suspect, fault.at(pointer, token.line()))));
        }
        if (value == null || value < 0) {
            String key = token.isDirection() ? "text.turnForCount" : "text.notACount";
            FaultCode code = token.isDirection() ? COUNT_MISMATCH : FaultCode.NOT_AN_INTEGER;
            throw broken(pointer, token.line(), Fault.of(code, key, what, token.quoted()));
        }
        lastCount = new Count(items, pointer, value.intValue(), token);
        firstCount = requireNonNullElse(firstCount, lastCount);
        return lastCount;
    }

    /** If the text otherwise has one item on each line, a count that shares its line becomes the suspect. */
    private void suspectUnlessAlone(Token token, Term what, String pointer) {
        Count before = lastCount;
        if ((token.startsLine() && token.endsLine())
                || (before != null && !before.token().endsLine())) {
            return;
        }
        if (before != null && !token.startsLine()) {
            suspect(
                    before.pointer() + "/" + (before.value() - 1),
                    token.line(),
                    mismatch("text.valueLeftOver", before));
        } else if (before != null && !Character.isLetter(tokens.peek())) {
            suspect(before.pointer(), token.line(), mismatch("text.countNotAlone", before));
        } else if (token.startsLine()) {
            suspect(pointer, token.line(), Fault.of(COUNT_MISMATCH, "text.countLeftOut", what));
        }
    }

    Pair pair(Count count, int index) {
        Token first = nextOf(count, index);
        if (first.endsLine() && count.token().endsLine()) {
            somePairIsSplit = true;
            String key = first.startsLine() ? "text.loneValue" : "text.valueLeftOver";
            int itemOnLine = first.startsLine() ? index : index - 1;
            suspect(count.pointer() + "/" + itemOnLine, first.line(), mismatch(key, count));
        }
        somePairIsWhole |= !first.endsLine();
        return new Pair(first, nextOf(count, index));
    }

    /** Refuses a game that splits only some of its pairs over lines, because two wrong lines can cancel out. */
    void endGame() {
        if (suspect != null && somePairIsSplit && somePairIsWhole) {
            throw BadInputException.unreadable(suspect);
        }
    }

    /**
     * Returns whether the game began like one that is written on a single line, but took values from the lines below.
     */
    boolean overranItsLine() {
        Token count = requireNonNull(firstCount).token();
        return !count.startsLine() && !count.endsLine() && tokens.lastLine() > count.line();
    }

    /** Refuses a text that goes on after the game. Most often its count of turns is too low. */
    void endText() {
        Count turns = requireNonNull(lastCount);
        if (tokens.atEnd()) {
            return;
        }
        Token extra = next();
        if (extra.startsLine() && !extra.endsLine() && next().isDirection()) {
            throw broken(turns.pointer(), extra.line(), mismatch("text.extraTurn", turns));
        }
        Notes.unchecked(tokens).skipBelowGame();
        Fault fault = extra.couldBeAnswer() && extra.endsLine() && tokens.atEnd()
                ? likelyAnswer(FaultCode.TRAILING_CONTENT)
                : Fault.of(FaultCode.TRAILING_CONTENT, "text.trailing", extra.quoted())
                        .withHint(Hint.SEVERAL_GAMES);
        throw broken("", extra.line(), fault);
    }

    static Fault likelyAnswer(Fault.Code code) {
        return Fault.of(code, "text.likelyAnswer").withHint(Hint.LIKELY_ANSWER);
    }

    /** Returns the error for a value that belongs to another part of the game than the count says. */
    BadInputException misplaced(Count count, int index, Token token, String key) {
        Fault fault = Fault.of(COUNT_MISMATCH, key, count.token().line(), count.items(), count.value(), token.quoted());
        return broken(count.pointer() + "/" + index, token.line(), fault);
    }

    /** Returns the error for a list that stops after {@code found} items, at a title or at the end of the text. */
    BadInputException endsEarly(Count count, int found) {
        Fault fault = Fault.of(COUNT_MISMATCH, "text.endsInList", count.items(), count.value(), found);
        return broken(count.pointer(), count.token().line(), fault);
    }

    boolean hasSuspect() {
        return suspect != null;
    }

    private Token nextOf(Count count, int index) {
        if (tokens.atEnd()) {
            throw endsEarly(count, index);
        }
        return next();
    }

    private Token next() {
        Token token = tokens.next();
        if (token.text().indexOf('\0') >= 0) {
            suspect = null;
            throw broken("", token.line(), Fault.of(FaultCode.NOT_TEXT, "text.binary"));
        }
        return token;
    }

    private static Fault mismatch(String key, Count count) {
        return Fault.of(COUNT_MISMATCH, key, count.token().line(), count.items(), count.value());
    }

    private void suspect(String pointer, int line, Fault fault) {
        if (suspect == null) {
            suspect = fault.at(pointer, line);
        }
    }

    private BadInputException broken(String pointer, int line, Fault fault) {
        return BadInputException.unreadable(requireNonNullElse(suspect, fault.at(pointer, line)));
    }
}
