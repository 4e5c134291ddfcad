package snake.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.GameDraft;
import snake.game.Strictness;
import snake.game.Term;

/** The formats in which games are read. A body whose structure is broken gives a {@link BadInputException}. */
public enum GameFormat {
    JSON,
    TEXT_3190,
    TEXT_10875;

    /** Whether the first thing in the body, after any byte-order mark and white space, is an opening brace. */
    public static boolean looksLikeJson(Source source) {
        try (InputStream bytes = source.open()) {
            return bytes.read() == '{' || new TextTokens(TextDecoding.open(source)).peek() == '{';
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public GameDraft readGame(Source source, Strictness strictness) {
        return this == JSON
                ? JsonDocument.read(source, parser -> JsonGameReader.read(parser, strictness, ""))
                : TextGameReader.readOnly(tokens(source), this, strictness);
    }

    /**
     * Reads the body twice. The first reading keeps nothing, and throws for what fails the batch as a whole. The second
     * happens as the stream is consumed, so it cannot fail, and memory holds one game, not ten thousand.
     */
    public Stream<GameDraft> readBatch(Source source, Strictness strictness, int mostGames) {
        if (this == JSON) {
            return JsonBatchReader.read(source, strictness, mostGames);
        }
        int count = countTextGames(tokens(source), strictness, mostGames);
        TextTokens tokens = tokens(source);
        return IntStream.range(0, count)
                .mapToObj(index -> TextGameReader.readNext(tokens, this, strictness, "/games/" + index));
    }

    private int countTextGames(TextTokens tokens, Strictness strictness, int mostGames) {
        int count = 0;
        for (; !tokens.atEnd(); count++) {
            if (count == mostGames) {
                Fault fault = Fault.of(FaultCode.TOO_MANY, "count.tooMany", Term.GAMES, mostGames);
                throw BadInputException.invalid(
                        List.of(fault.at("/games", tokens.next().line())));
            }
            TextGameReader.readNext(tokens, this, strictness, "/games/" + count);
        }
        return count;
    }

    private static TextTokens tokens(Source source) {
        TextTokens tokens = new TextTokens(TextDecoding.open(source));
        if (tokens.atEnd()) {
            throw BadInputException.unreadable(
                    List.of(Fault.of(FaultCode.EMPTY_BODY, "body.empty").at("", 1)));
        }
        return tokens;
    }
}
