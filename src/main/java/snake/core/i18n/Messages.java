package snake.core.i18n;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * Looks up sentences in one bundle under {@code messages/}, in one language. It never reads the default locale.
 *
 * <p>Patterns are those of {@link String#format}. An enum argument stands for the bundle's entry {@code term.NAME}, so
 * code can name a word without knowing the language.
 */
public final class Messages {
    /** The first of these languages is the default. */
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.KOREAN);

    private static final ResourceBundle.Control IGNORE_DEFAULT_LOCALE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final ResourceBundle bundle;

    private Messages(ResourceBundle bundle) {
        this.bundle = bundle;
    }

    /** Returns the Korean messages for a Korean locale, and the English ones for any other. */
    public static Messages of(String bundleName, Locale locale) {
        Locale language = locale.getLanguage().equals(Locale.KOREAN.getLanguage()) ? Locale.KOREAN : Locale.ROOT;
        return new Messages(ResourceBundle.getBundle("messages/" + bundleName, language, IGNORE_DEFAULT_LOCALE));
    }

    public boolean has(String key) {
        return bundle.containsKey(key);
    }

    public String get(String key, Object... arguments) {
        Object[] words = new Object[arguments.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = arguments[i] instanceof Enum<?> term ? bundle.getString("term." + term.name()) : arguments[i];
        }
        return String.format(Locale.ROOT, bundle.getString(key), words);
    }
}
