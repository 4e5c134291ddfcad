package snake.solver.diagnosis.report;

import java.util.Locale;
import snake.core.i18n.Messages;

/** What a solver is told about a mistake. */
public record MistakeText(String title, String advice) {
    public static MistakeText of(String id, Locale locale) {
        Messages messages = Messages.of("solver/mistakes", locale);
        return new MistakeText(messages.get(id + ".title"), messages.get(id + ".advice"));
    }
}
