package snake.format.text;

import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.GameDraft;
import snake.game.Hint;
import snake.game.Strictness;
import snake.game.Term;

/**
 * Reads a whole text: one game or a batch, among notes. When its structure is broken, the text is read again to find
 * the likely cause, which the first fault then names. That changes no fault's code.
 */
public final class TextReader {
    private static final int GAMES_TO_TELL_A_FORMAT = 10;

    private final Supplier<Reader> text;
    private final ContestProblem problem;
    private final Strictness strictness;

    public TextReader(Supplier<Reader> text, ContestProblem problem, Strictness strictness) {
        this.text = text;
        this.problem = problem;
        this.strictness = strictness;
    }

    /** Reads a text that is a member of a request, not its whole body. */
    public static GameDraft readContestInput(String input) {
        TextReader reader =
                new TextReader(() -> new StringReader(input), ContestProblem.PROBLEM_3190, Strictness.STRICT);
        return reader.readGame(reader.tokens());
    }

    public GameDraft readGame() {
        return readGame(requireNotEmpty(tokens()));
    }

    private GameDraft readGame(TextTokens tokens) {
        try {
            return TextGameReader.readOnly(tokens, problem, strictness);
        } catch (BadInputException broken) {
            throw broken.withFirstFault(explain(broken.faults().get(0), 1, tokens.lastLine()));
        }
    }

    /** Reads the text twice: to find what fails the batch as a whole, and then as the stream is consumed. */
    public Stream<GameDraft> readBatch(int mostGames) {
        int count = countGames(mostGames);
        TextTokens tokens = tokensOfBatch();
        return IntStream.range(0, count).mapToObj(index -> readNext(tokens, index));
    }

    private int countGames(int mostGames) {
        TextTokens tokens = requireNotEmpty(tokensOfBatch());
        int count = 0;
        for (; !tokens.atEnd(); count++) {
            int start = tokens.line();
            if (count == mostGames) {
                Fault fault = Fault.of(FaultCode.TOO_MANY, "count.tooMany", Term.GAMES, mostGames);
                throw BadInputException.invalid(List.of(fault.at("/games", start)));
            }
            try {
                readNext(tokens, count);
            } catch (BadInputException broken) {
                Fault first = broken.faults().get(0);
                throw broken.withFirstFault(
                        count > 0 && isStrayAnswer(start)
                                ? TextRecords.likelyAnswer(first.code()).at("/games/" + count, start)
                                : explain(first, start, tokens.lastLine()));
            }
        }
        return count;
    }

    private GameDraft readNext(TextTokens tokens, int index) {
        return TextGameReader.readNext(tokens, problem, strictness, "/games/" + index);
    }

    private Fault explain(Fault fault, int gameStart, int lastLine) {
        if (fault.code() == FaultCode.NOT_TEXT) {
            return fault;
        }
        // The strict rules are those of problem 3190 alone.
        boolean is3190 = problem == ContestProblem.PROBLEM_3190;
        if (strictness == Strictness.LENIENT
                && isValidAs(is3190 ? ContestProblem.PROBLEM_10875 : ContestProblem.PROBLEM_3190)) {
            return fault.withHint(is3190 ? Hint.FITS_10875 : Hint.FITS_3190);
        }
        return new TextHints(fault, gameStart, lastLine).explain(tokens());
    }

    private boolean isValidAs(ContestProblem other) {
        TextTokens tokens = tokens();
        boolean valid = !tokens.atEnd();
        for (int game = 0; game < GAMES_TO_TELL_A_FORMAT && valid && !tokens.atEnd(); game++) {
            valid = readsValidGame(tokens, other);
        }
        return valid;
    }

    /** Whether the line holds one number, without which the batch would end or go on with a game. */
    private boolean isStrayAnswer(int line) {
        TextTokens tokens = tokensOfBatch();
        while (tokens.line() < line) {
            tokens.skipLine();
        }
        Token number = tokens.next();
        tokens.skipNotes();
        return number.couldBeAnswer() && number.endsLine() && (tokens.atEnd() || readsValidGame(tokens, problem));
    }

    private static boolean readsValidGame(TextTokens tokens, ContestProblem problem) {
        try {
            return TextGameReader.readNext(tokens, problem, Strictness.LENIENT, "")
                    .faults()
                    .isEmpty();
        } catch (BadInputException broken) {
            return false;
        }
    }

    private static TextTokens requireNotEmpty(TextTokens tokens) {
        if (tokens.atEnd()) {
            throw BadInputException.unreadable(
                    List.of(Fault.of(FaultCode.EMPTY_BODY, "body.empty").at("", 1)));
        }
        return tokens;
    }

    /** In a batch, a game that was passed as a title would move every later answer up by one. */
    private TextTokens tokensOfBatch() {
        return new TextTokens(text.get(), line -> line.isMistypedGame() || line.labelBeforeGame(problem) != null);
    }

    private TextTokens tokens() {
        return new TextTokens(text.get());
    }
}
