package snake.format.json;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.format.support.Source;
import snake.game.Faults;
import snake.game.GameDraft;
import snake.game.Strictness;
import snake.game.Term;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads {@code {"games": […]}} twice: to find what fails the batch as a whole, and then as the stream is consumed. */
public final class JsonBatchReader {

    private JsonBatchReader() {}

    public static Stream<GameDraft> read(Source source, Strictness strictness, int mostGames) {
        int count = countGames(source, strictness, mostGames);
        JsonParser parser = JsonDocument.open(source);
        // The list is now known to be the only member.
        while (!parser.hasToken(JsonToken.START_ARRAY)) {
            parser.nextToken();
        }
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    parser.nextToken();
                    return JsonGameReader.read(parser, strictness, "/games/" + index);
                })
                .onClose(parser::close);
    }

    /** Games are read and not skipped, because the parser holds only the values that it reads to its limits. */
    private static int countGames(Source source, Strictness strictness, int mostGames) {
        Faults faults = new Faults("");
        JsonList games = new JsonList("games", Term.GAMES, mostGames);
        int count = JsonDocument.read(
                source,
                parser -> games.read(
                        new JsonValues(parser, faults), index -> JsonGameReader.read(parser, strictness, "")));
        faults.throwIfAny();
        return count;
    }
}
