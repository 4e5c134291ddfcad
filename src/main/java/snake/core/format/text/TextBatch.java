package snake.core.format.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snake.core.format.support.GameReader;
import snake.core.format.text.TextTokens.Position;
import snake.core.game.Game;
import snake.core.game.SimulationRequest;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Term;

/** Reads a text that holds games one after another, among notes. A first pass finds where each game starts. */
public final class TextBatch {
    private final TextSource text;
    private final ContestProblem problem;
    private final Strictness strictness;
    private final int maxGames;
    private final List<Supplier<Game>> games = new ArrayList<>();
    private int lastAmbiguousLine;
    private @Nullable Fault firstAmbiguousEnd;

    // These two readers only move forward, so a batch takes linear time however many of its games are invalid.
    private final TextTokens forValues;
    private final TextTokens forLines;

    private TextBatch(TextSource text, ContestProblem problem, Strictness strictness, int maxGames) {
        this.text = text;
        this.problem = problem;
        this.strictness = strictness;
        this.maxGames = maxGames;
        this.forValues = new TextTokens(text);
        this.forLines = new TextTokens(text);
    }

    public static List<Supplier<Game>> read(
            TextSource text, ContestProblem problem, Strictness strictness, int maxGames) {
        return new TextBatch(text, problem, strictness, maxGames).findGames();
    }

    private List<Supplier<Game>> findGames() {
        TextTokens tokens = new TextTokens(text);
        if (tokens.atEnd()) {
            throw BadInputException.emptyBody();
        }
        Notes notes = new Notes(tokens, problem, this::addAmbiguousLine);
        while (!tokens.atEnd()) {
            int gamesBefore = games.size();
            int top = tokens.line();
            notes.skipAboveGame();
            if (tokens.atEnd() && games.size() > gamesBefore) {
                if (gamesBefore == 0) {
                    // A text with only ambiguous lines is not a batch.
                    Fault fault = Notes.ambiguousLine(FaultCode.MISSING);
                    throw BadInputException.unreadable(fault.at("/games/0/boardSize", lastAmbiguousLine));
                }
                break;
            }
            addGame(tokens, top);
            notes.skipBelowGame();
        }
        if (firstAmbiguousEnd != null) {
            throw BadInputException.unreadable(firstAmbiguousEnd);
        }
        return games;
    }

    /** Adds an error entry for the line. The line may be a game, so the later answers must keep their positions. */
    private void addAmbiguousLine(int line) {
        lastAmbiguousLine = line;
        Fault fault = Notes.ambiguousLine(FaultCode.NOT_AN_INTEGER).at(nextPointer(line) + "/boardSize", line);
        games.add(() -> {
            throw BadInputException.invalid(List.of(fault));
        });
    }

    /**
     * Finds the end of the next game, and adds a supplier that reads it later.
     *
     * @param top the first line of the titles above the game, or else of the game
     */
    private void addGame(TextTokens tokens, int top) {
        String pointer = nextPointer(top);
        Position start = tokens.position();
        try {
            Fault ambiguousEnd =
                    TextGameReader.read(tokens, problem, strictness).ambiguousEnd();
            if (ambiguousEnd != null && firstAmbiguousEnd == null) {
                firstAmbiguousEnd = ambiguousEnd.under(pointer);
            }
        } catch (BadInputException broken) {
            throw broken.withEachFault(fault -> !games.isEmpty() && isStrayAnswer(start)
                    ? TextRecords.likelyAnswer(fault.code()).at(pointer, start.line())
                    : new TextHints(fault.under(pointer), top, tokens.lastLine()).explain(text, problem, strictness));
        }
        games.add(() -> {
            try {
                return new GameAt(start).readValid(strictness);
            } catch (BadInputException invalid) {
                throw invalid.withEachFault(fault -> fault.under(pointer));
            }
        });
    }

    private String nextPointer(int line) {
        if (games.size() == maxGames) {
            Fault fault = Fault.wrongCount(Term.GAMES, maxGames + 1, maxGames);
            throw BadInputException.invalid(List.of(fault.at("/games", line)));
        }
        return "/games/" + games.size();
    }

    /** Returns whether a lone number stands at this position, and the batch would be valid from there on without it. */
    private boolean isStrayAnswer(Position position) {
        TextTokens tokens = new TextTokens(text).skipTo(position);
        if (tokens.atEnd()) {
            return false;
        }
        Token number = tokens.next();
        Notes.unchecked(tokens).skipBelowGame();
        return number.couldBeAnswer()
                && number.startsLine()
                && number.endsLine()
                && (tokens.atEnd() || TextHints.skipValidGame(tokens, problem));
    }

    private final class GameAt implements GameReader {
        private final Position start;

        GameAt(Position start) {
            this.start = start;
        }

        @Override
        public SimulationRequest read() {
            return TextGameReader.read(forValues.skipTo(start), problem, strictness)
                    .toRequest();
        }

        @Override
        public List<Fault> locate(List<Fault> faults) {
            return TextLocator.locate(forLines.skipTo(start), problem, faults);
        }
    }
}
