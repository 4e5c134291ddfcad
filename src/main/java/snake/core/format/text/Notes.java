package snake.core.format.text;

import java.util.function.IntConsumer;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;

/**
 * Skips the titles and notes around games. A line is ambiguous if it is not a comment and {@link GameDetector} finds
 * that it may hold a game. Skipping it silently would shift every later answer of a batch.
 */
final class Notes {
    /**
     * This allows twenty notes for each game of the largest batch. Telling a note from a typo is slow, hence the limit.
     */
    private static final int MAX_NOTES = 200_000;

    private final TextTokens tokens;
    private final GameDetector detector;
    private final IntConsumer onAmbiguousLine;
    private int notes;

    /** @param onAmbiguousLine receives the number of each ambiguous line, after that line has been skipped */
    Notes(TextTokens tokens, ContestProblem problem, IntConsumer onAmbiguousLine) {
        this.tokens = tokens;
        this.detector = new GameDetector(tokens.cursor(), problem);
        this.onAmbiguousLine = onAmbiguousLine;
    }

    /**
     * Returns an instance that also skips ambiguous lines silently, for a text that has already been read or refused.
     */
    static Notes unchecked(TextTokens tokens) {
        return new Notes(tokens, ContestProblem.PROBLEM_3190, line -> {});
    }

    static Fault ambiguousLine(Fault.Code code) {
        return Fault.of(code, "text.ambiguousLine");
    }

    /** Skips the lines above a game. There, a line that starts like a title is skipped even if it could be a typo. */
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
