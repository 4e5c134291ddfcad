package snake.core.format.text;

import java.util.List;
import snake.core.format.support.GameReader;
import snake.core.game.Game;
import snake.core.game.SimulationRequest;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Term;

/** Reads a text that holds one game, which may stand among notes. */
public final class TextGame implements GameReader {
    private final TextSource text;
    private final ContestProblem problem;
    private final Strictness strictness;

    public TextGame(TextSource text, ContestProblem problem, Strictness strictness) {
        this.text = text;
        this.problem = problem;
        this.strictness = strictness;
    }

    /** Reads a game within the rules of problem 3190, or throws a {@link BadInputException}. */
    public static Game readContestInput(String input) {
        TextSource text = TextSource.of(input);
        if (text.firstCharacter() == TextCursor.END) {
            throw BadInputException.unreadable(Fault.of(FaultCode.MISSING, "text.endsBefore", Term.BOARD_SIZE)
                    .at("/boardSize", 1));
        }
        return new TextGame(text, ContestProblem.PROBLEM_3190, Strictness.STRICT).readValid(Strictness.STRICT);
    }

    @Override
    public SimulationRequest read() {
        TextTokens tokens = new TextTokens(text);
        if (tokens.atEnd()) {
            throw BadInputException.emptyBody();
        }
        TextGameReader game;
        try {
            rejectingAmbiguousLines(tokens, FaultCode.MISSING, "/boardSize").skipAboveGame();
            game = TextGameReader.read(tokens, problem, strictness);
            rejectingAmbiguousLines(tokens, FaultCode.TRAILING_CONTENT, "").skipBelowGame();
            game.requireEndOfText();
        } catch (BadInputException broken) {
            throw broken.withEachFault(
                    fault -> new TextHints(fault, 1, tokens.lastLine()).explain(text, problem, strictness));
        }
        return game.toRequest();
    }

    @Override
    public List<Fault> locate(List<Fault> faults) {
        TextTokens tokens = new TextTokens(text);
        Notes.unchecked(tokens).skipAboveGame();
        return TextLocator.locate(tokens, problem, faults);
    }

    private Notes rejectingAmbiguousLines(TextTokens tokens, FaultCode code, String pointer) {
        return new Notes(tokens, problem, line -> {
            throw BadInputException.unreadable(Notes.ambiguousLine(code).at(pointer, line));
        });
    }
}
