package snake.core.format.text;

import java.util.function.IntConsumer;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;

/**
 * Skips the titles and notes around games. A line that is no comment and may hold a game, as {@link GameDetector} tells,
 * is doubtful: if it were a game, every later answer would move up.
 */
final class Notes {
    /** Twenty for each game of the largest batch. Telling a note from a slip is slow beside reading values. */
    private static final int MAX_NOTES = 200_000;

    private final TextTokens tokens;
    private final GameDetector detector;
    private final IntConsumer onAmbiguousLine;
    private int notes;

    /** @param onAmbiguousLine is given the number of each such line, once it has been passed */
    Notes(TextTokens tokens, ContestProblem problem, IntConsumer onAmbiguousLine) {
        this.tokens = tokens;
        this.detector = new GameDetector(tokens.cursor(), problem);
        this.onAmbiguousLine = onAmbiguousLine;
    }

    /** For looking past the notes of a text that has already been refused. */
    static Notes unchecked(TextTokens tokens) {
        return new Notes(tokens, ContestProblem.PROBLEM_3190, line -> {});
    }

    static Fault ambiguousLine(Fault.Code code) {
        return Fault.of(code, "text.ambiguousLine");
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
        boolean ambiguous = tokens.peek() != '#' && detector.mayHoldGame();
        tokens.skipLine();
        if (ambiguous) {
            onAmbiguousLine.accept(line);
        }
    }
}
