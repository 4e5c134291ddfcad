package snake.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import snake.format.json.JsonBatchReader;
import snake.format.json.JsonGameReader;
import snake.format.support.Source;
import snake.format.text.ContestProblem;
import snake.format.text.TextDecoding;
import snake.format.text.TextReader;
import snake.format.text.TextTokens;
import snake.game.BadInputException;
import snake.game.GameDraft;
import snake.game.Strictness;

/** The formats in which games are read. A body whose structure is broken gives a {@link BadInputException}. */
public enum GameFormat {
    JSON,
    TEXT_3190,
    TEXT_10875;

    /** Whether the first thing in the body, after any byte-order mark and white space, is an opening brace. */
    public static boolean looksLikeJson(Source source) {
        try (InputStream bytes = source.open()) {
            int first = bytes.read();
            return first == '{'
                    || (!Character.isDigit(first) && new TextTokens(TextDecoding.open(source)).peek() == '{');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public GameDraft readGame(Source source, Strictness strictness) {
        return this == JSON
                ? JsonGameReader.read(source, strictness)
                : textReader(source, strictness).readGame();
    }

    /**
     * Reads the body twice. The first reading keeps nothing, and throws for what fails the batch as a whole. The second
     * happens as the stream is consumed, so it cannot fail, and memory holds one game, not ten thousand.
     */
    public Stream<GameDraft> readBatch(Source source, Strictness strictness, int mostGames) {
        return this == JSON
                ? JsonBatchReader.read(source, strictness, mostGames)
                : textReader(source, strictness).readBatch(mostGames);
    }

    private TextReader textReader(Source source, Strictness strictness) {
        ContestProblem problem = this == TEXT_10875 ? ContestProblem.PROBLEM_10875 : ContestProblem.PROBLEM_3190;
        return new TextReader(() -> TextDecoding.open(source), problem, strictness);
    }
}
