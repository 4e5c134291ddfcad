package snake.core.format;

import java.util.List;
import java.util.function.Supplier;
import snake.core.format.json.JsonBatch;
import snake.core.format.json.JsonGame;
import snake.core.format.support.GameReader;
import snake.core.format.text.ContestProblem;
import snake.core.format.text.TextBatch;
import snake.core.format.text.TextGame;
import snake.core.format.text.TextSource;
import snake.core.game.Game;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;

/** Lists the formats in which games are read, and gives the reader for each. */
public enum GameFormat {
    JSON,
    TEXT_3190,
    TEXT_10875;

    /** Returns whether the body starts with an opening brace, after any separators and line ends. */
    public static boolean looksLikeJson(byte[] body) {
        if (body.length == 0 || Character.isDigit(body[0])) {
            return false; // The usual text starts with a digit, and need not be decoded.
        }
        return body[0] == '{' || TextSource.of(body).firstCharacter() == '{';
    }

    /** Returns a reader of the body. The strictness says whether a text must spell directions as the contest does. */
    public GameReader readerOf(byte[] body, Strictness strictness) {
        return this == JSON ? new JsonGame(body) : new TextGame(TextSource.of(body), problem(), strictness);
    }

    /**
     * Splits a batch into games, and throws {@link BadInputException} if the batch as a whole is broken. Each game is
     * read only when its supplier is called, so that memory holds one game and not ten thousand. The suppliers must be
     * called in order, and that of an invalid game throws the same exception.
     */
    public List<Supplier<Game>> readBatch(byte[] body, Strictness strictness, int maxGames) {
        return this == JSON
                ? JsonBatch.read(body, strictness, maxGames)
                : TextBatch.read(TextSource.of(body), problem(), strictness, maxGames);
    }

    private ContestProblem problem() {
        return this == TEXT_10875 ? ContestProblem.PROBLEM_10875 : ContestProblem.PROBLEM_3190;
    }
}
