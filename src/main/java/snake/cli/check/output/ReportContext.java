package snake.cli.check.output;

import java.util.Locale;
import snake.core.i18n.Messages;

/**
 * Holds what every report needs to know about the check.
 *
 * @param cases how many cases each program is given
 * @param students whether the programs are a class's submissions
 */
public record ReportContext(Locale locale, String pageUrl, int cases, boolean students) {
    Messages messages() {
        return Messages.of("cli", locale);
    }

    String nameColumn() {
        return messages().get(students ? "column.student" : "column.file");
    }
}
