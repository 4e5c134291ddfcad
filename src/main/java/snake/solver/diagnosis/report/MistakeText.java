package snake.solver.diagnosis.report;

import java.util.Locale;
import snake.core.i18n.Messages;

/** Holds the title and the advice that a solver is shown for one mistake. */
public record MistakeText(String title, String advice) {
    public static MistakeText of(String id, Locale locale) {
        Messages messages = Messages.of("solver/mistakes", locale);
        return new MistakeText(messages.get(id + ".title"), messages.get(id + ".advice"));
    }
}
