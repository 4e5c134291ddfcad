package snake.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Supplier;
import snake.core.game.Game;
import snake.core.game.Strictness;

/** Reads texts of problem 3190 in which a bar stands for a line end. */
final class Texts {
    private Texts() {}

    static byte[] bytes(String text) {
        return text.replace('|', '\n').getBytes(UTF_8);
    }

    static Game game(String text) {
        return GameFormat.TEXT_3190.readerOf(bytes(text), Strictness.LENIENT).readValid(Strictness.LENIENT);
    }

    static List<Game> batch(String text) {
        return GameFormat.TEXT_3190.readBatch(bytes(text), Strictness.LENIENT, 100).stream()
                .map(Supplier::get)
                .toList();
    }
}
