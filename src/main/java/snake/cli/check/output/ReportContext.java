package snake.cli.check.output;

import java.util.Locale;
import snake.core.i18n.Messages;

/**
 * What a report needs to know of how the check was made.
 *
 * @param cases how many there are for each program
 */
public record ReportContext(Locale locale, String pageUrl, int cases, boolean students) {
    Messages messages() {
        return Messages.of("cli", locale);
    }

    String nameColumn() {
        return messages().get(students ? "column.student" : "column.file");
    }
}
