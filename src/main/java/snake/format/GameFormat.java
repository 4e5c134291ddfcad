package snake.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import snake.game.BadInputException;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Faults;
import snake.game.GameDraft;
import snake.game.Limits;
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

    /** The limits matter to reading only in that the contest spells directions in one way. */
    public GameDraft readGame(Source source, Limits limits) {
        return this == JSON
                ? JsonDocument.read(source, parser -> JsonGameReader.read(parser, ""))
                : TextGameReader.readOnly(tokens(source), this, limits);
    }

    /** Hands over each game as soon as it is read, so that only one is held at a time. */
    public void readBatch(Source source, Limits limits, int mostGames, Consumer<GameDraft> games) {
        if (this == JSON) {
            readJsonBatch(source, mostGames, games);
        } else {
            readTextBatch(source, limits, mostGames, games);
        }
    }

    private static void readJsonBatch(Source source, int mostGames, Consumer<GameDraft> games) {
        JsonList batch = new JsonList("games", Term.GAMES, mostGames);
        Faults faults = JsonDocument.read(source, parser -> {
            Faults found = new Faults("");
            batch.read(new JsonValues(parser, found), i -> games.accept(JsonGameReader.read(parser, "/games/" + i)));
            return found;
        });
        faults.throwIfAny();
    }

    private void readTextBatch(Source source, Limits limits, int mostGames, Consumer<GameDraft> games) {
        TextTokens tokens = tokens(source);
        for (int index = 0; !tokens.atEnd(); index++) {
            if (index == mostGames) {
                Fault fault = Fault.of(FaultCode.TOO_MANY, "count.tooMany", Term.GAMES, mostGames);
                throw BadInputException.invalid(
                        List.of(fault.at("/games", tokens.next().line())));
            }
            games.accept(TextGameReader.readNext(tokens, this, limits, "/games/" + index));
        }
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
