package snake.cli.output;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.i18n.Messages;

/**
 * What a report needs to know of how the check was made.
 *
 * @param singleCase whether the user chose the one input, with {@code --case}
 * @param command whether the program is the user's own command, and not a source that was compiled here
 */
public record ReportContext(
        Locale locale,
        Duration timeLimit,
        @Nullable Path inputFile,
        String pageUrl,
        boolean singleCase,
        boolean command,
        boolean windows) {

    Messages messages() {
        return Messages.of("cli", locale);
    }
}
