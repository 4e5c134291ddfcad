package snake.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.List;
import snake.format.support.Source;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Strictness;

/** Reads texts of problem 3190 in which a bar stands for a line end. */
final class Texts {
    private Texts() {}

    static Source source(String text) {
        byte[] bytes = text.replace('|', '\n').getBytes(UTF_8);
        return () -> new ByteArrayInputStream(bytes);
    }

    static Game game(String text) {
        return GameFormat.TEXT_3190.readGame(source(text), Strictness.LENIENT).toGame();
    }

    static List<Game> batch(String text) {
        return GameFormat.TEXT_3190
                .readBatch(source(text), Strictness.LENIENT, 100)
                .map(GameDraft::toGame)
                .toList();
    }
}
