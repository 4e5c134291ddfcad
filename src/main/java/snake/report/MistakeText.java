package snake.report;

import java.util.Locale;
import snake.messages.Messages;

/** What a solver is told about a mistake. */
public record MistakeText(String title, String advice) {
    /** Unless the diagnosis is conclusive, both texts claim no more than "consistent with". */
    public static MistakeText of(String id, boolean conclusive, Locale locale) {
        Messages messages = Messages.of("mistakes", locale);
        String title = messages.get(id + ".title");
        String advice = messages.get(id + ".advice");
        return conclusive
                ? new MistakeText(title, advice)
                : new MistakeText(messages.get("hedged.title", title), messages.get("hedged.advice", advice));
    }
}
