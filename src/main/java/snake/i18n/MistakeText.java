package snake.i18n;

import java.util.Locale;

/** What a solver is told about a mistake. */
public record MistakeText(String title, String advice) {
    public static MistakeText of(String id, Locale locale) {
        Messages messages = Messages.of("mistakes", locale);
        return new MistakeText(messages.get(id + ".title"), messages.get(id + ".advice"));
    }
}
