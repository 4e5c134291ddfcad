package snake.cli.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The right solutions under src/test/resources/solutions, for tests to break. */
public final class Solutions {
    private Solutions() {}

    /** The replacements are pairs: a piece of the source, and what stands in its place. */
    public static String of(String name, String... replacements) {
        try {
            String text = Files.readString(Path.of("src/test/resources/solutions", name));
            for (int i = 0; i < replacements.length; i += 2) {
                if (!text.contains(replacements[i])) {
                    throw new IllegalArgumentException(name + " has no " + replacements[i]);
                }
                text = text.replace(replacements[i], replacements[i + 1]);
            }
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
