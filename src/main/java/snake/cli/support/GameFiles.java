package snake.cli.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import snake.core.format.GameFormat;
import snake.core.format.text.TextSource;
import snake.core.game.Game;
import snake.core.game.Strictness;

/** Reads a game as the service does: as JSON if it starts with a brace, and otherwise as a contest's text. */
public final class GameFiles {
    private static final int SIZE_LIMIT_MIB = 16;
    private static final int MAX_TEXT_BYTES = 1024;

    private GameFiles() {}

    public static Game read(Path file, GameFormat textFormat, Strictness strictness) {
        try (InputStream stream = Files.newInputStream(file)) {
            return read(stream, file.toString(), textFormat, strictness);
        } catch (IOException e) {
            throw new UsageException(e instanceof NoSuchFileException ? "file.notFound" : "file.unreadable", file);
        }
    }

    /** Returns the start of a small text file, in any encoding that a game may have. */
    public static String readText(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MAX_TEXT_BYTES);
            return IOUtils.toString(TextSource.of(bytes).open()).replace("\uFEFF", "");
        } catch (IOException e) {
            throw new UsageException("file.unreadable", file);
        }
    }

    public static Game read(InputStream stream, String name, GameFormat textFormat, Strictness strictness) {
        byte[] bytes;
        try {
            bytes = stream.readNBytes((SIZE_LIMIT_MIB << 20) + 1);
        } catch (IOException e) {
            throw new UsageException("file.unreadable", name);
        }
        if (bytes.length > SIZE_LIMIT_MIB << 20) {
            throw new UsageException("file.tooLarge", name, SIZE_LIMIT_MIB);
        }
        if (new String(bytes, ISO_8859_1).isBlank()) {
            throw new UsageException("file.empty", name);
        }
        GameFormat format = GameFormat.looksLikeJson(bytes) ? GameFormat.JSON : textFormat;
        return format.readerOf(bytes, strictness).readValid(strictness);
    }
}
