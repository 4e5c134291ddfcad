package snake.format.text;

import static snake.format.text.TextCursor.endsLine;
import static snake.format.text.TextCursor.isDigit;
import static snake.format.text.TextCursor.isSeparator;

import java.util.function.IntConsumer;
import snake.format.support.Spelling;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;

/**
 * Skips the titles and notes around games. A skipped line that is no comment may hold neither a brace nor as many values
 * in a row as the shortest game has. Such a line is doubtful: if it were a game, every later answer would move up.
 */
final class Notes {
    /** What a number is made of, with the letters that are typed for 1 and 0 by mistake. */
    private static final String IN_A_NUMBER = "0123456789.+-lIoO";

    /** Twenty for each game of the largest batch. Telling a note from a slip is slow beside reading values. */
    private static final int MAX_NOTES = 200_000;

    private final TextTokens tokens;
    private final TextCursor cursor;
    private final int fewestValues;
    private final IntConsumer onDoubtfulLine;
    private final StringBuilder word = new StringBuilder();
    private int notes;

    /** @param onDoubtfulLine is given the number of each such line, once it has been passed */
    Notes(TextTokens tokens, ContestProblem problem, IntConsumer onDoubtfulLine) {
        this.tokens = tokens;
        this.cursor = tokens.cursor();
        this.fewestValues = problem.fewestValues();
        this.onDoubtfulLine = onDoubtfulLine;
    }

    /** For looking past the notes of a text that has already been refused. */
    static Notes unchecked(TextTokens tokens) {
        return new Notes(tokens, ContestProblem.PROBLEM_3190, line -> {});
    }

    static Fault doubtfulLine(Fault.Code code) {
        return Fault.of(code, "text.doubtfulLine");
    }

    /** Above a game, a line that starts like a title is skipped even if it could be a mistyped value. */
    void skipAboveGame() {
        while (tokens.atLineStart() && (TextLine.startsTitle(tokens.peek()) || atNote())) {
            skipLine();
        }
    }

    void skipBelowGame() {
        while (tokens.atLineStart() && atNote()) {
            skipLine();
        }
    }

    private boolean atNote() {
        if (tokens.atEnd()
                || tokens.atPlainNumber()
                || tokens.skipOpeningMark()
                || !tokens.peekLine().isNote()) {
            return false;
        }
        if (++notes > MAX_NOTES) {
            Fault fault = Fault.of(FaultCode.PARSER_LIMIT, "text.tooManyNotes", MAX_NOTES);
            throw BadInputException.unreadable(fault.at("", tokens.line()));
        }
        return true;
    }

    private void skipLine() {
        int line = tokens.line();
        boolean doubtful = tokens.peek() != '#' && mayHoldGame();
        tokens.skipLine();
        if (doubtful) {
            onDoubtfulLine.accept(line);
        }
    }

    /** Reads on in the line until it knows. */
    private boolean mayHoldGame() {
        int values = 0;
        for (int c = cursor.peek(0); values < fewestValues && c != '{'; c = cursor.peek(0)) {
            if (endsLine(c) || atComment()) {
                return false;
            }
            if (atWord()) {
                values = countWord(values);
            } else {
                values = isSeparator(c) ? values : 0;
                cursor.skip(1);
            }
        }
        return true;
    }

    /** The mark in {@code Test #2} starts no comment. */
    private boolean atComment() {
        return cursor.startsWith("//")
                || (isSeparator(cursor.peek(0)) && cursor.peek(1) == '#' && !isDigit(cursor.peek(2)));
    }

    /** A sign or a point belongs to the digit behind it, so that a date such as 2024-12-25 is one word. */
    private boolean atWord() {
        int c = cursor.peek(0);
        return Character.isLetterOrDigit(c) || ((c == '.' || c == '+' || c == '-') && isDigit(cursor.peek(1)));
    }

    /** Passes a word, and returns how many values stand in a row at its end. */
    private int countWord(int valuesBefore) {
        word.setLength(0);
        boolean isNumber = true;
        int last;
        do {
            last = cursor.peek(0);
            isNumber &= IN_A_NUMBER.indexOf(last) >= 0;
            if (word.length() < Token.CUT_AT) {
                word.append((char) last);
            }
            cursor.skip(1);
        } while (atWord());
        if (isNumber || (valuesBefore > 0 && Spelling.ANY.direction(word.toString()) != null)) {
            return valuesBefore + 1;
        }
        // A label may lack the space behind it.
        return isDigit(last) ? 1 : 0;
    }
}
