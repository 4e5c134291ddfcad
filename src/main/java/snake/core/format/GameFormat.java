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

/** The formats in which games are read. */
public enum GameFormat {
    JSON,
    TEXT_3190,
    TEXT_10875;

    /** Whether the first thing in the body, after any byte-order mark and white space, is an opening brace. */
    public static boolean looksLikeJson(byte[] body) {
        if (body.length == 0 || Character.isDigit(body[0])) {
            return false; // The usual text, which need not be decoded for this.
        }
        return body[0] == '{' || TextSource.of(body).firstCharacter() == '{';
    }

    /** The strictness says whether a text must spell its directions as the contest does. */
    public GameReader readerOf(byte[] body, Strictness strictness) {
        return this == JSON ? new JsonGame(body) : new TextGame(TextSource.of(body), problem(), strictness);
    }

    /**
     * Throws {@link BadInputException} for what fails the batch as a whole. Each game is then read only when it is
     * asked for, so that memory holds one game and not ten thousand. They must be asked for in order, and one that is
     * not valid throws the same exception.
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
