package snake.cli.output;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.i18n.Messages;

/**
 * What a report needs to know of how the check was made.
 *
 * @param cases how many there are for each program
 */
public record ReportContext(
        Locale locale,
        Duration timeLimit,
        @Nullable Path inputFile,
        String pageUrl,
        int cases,
        Subject subject,
        boolean windows) {

    /** What was checked. */
    public enum Subject {
        /** The user's own, which was not compiled here. */
        COMMAND,
        SOURCES,
        STUDENTS
    }

    Messages messages() {
        return Messages.of("cli", locale);
    }

    /** Whether the user chose the one input, with {@code --case}. */
    boolean singleCase() {
        return cases == 1;
    }

    boolean students() {
        return subject == Subject.STUDENTS;
    }

    String nameColumn() {
        return messages().get(students() ? "column.student" : "column.file");
    }
}
