package snake.web.reply;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.Locale.LanguageRange;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;
import snake.core.i18n.Messages;

/** Chooses the language of a reply from {@code Accept-Language} alone, never from the server's own locale. */
public final class LanguageResolver extends AcceptHeaderLocaleResolver {
    private static final int MAX_HEADER_LENGTH = 256;

    @Override
    public Locale resolveLocale(HttpServletRequest request) {
        return languageOf(request);
    }

    public static Locale languageOf(HttpServletRequest request) {
        return Objects.requireNonNullElse(lookUp(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE)), Locale.ENGLISH);
    }

    /** Returns the headers that tell clients and caches that a reply is worded in this language. */
    public static HttpHeaders headersFor(Locale language) {
        HttpHeaders headers = new HttpHeaders();
        headers.set(HttpHeaders.CONTENT_LANGUAGE, language.getLanguage());
        headers.add(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        return headers;
    }

    private static @Nullable Locale lookUp(@Nullable String header) {
        if (header == null || header.length() > MAX_HEADER_LENGTH) {
            return null;
        }
        try {
            return Locale.lookup(LanguageRange.parse(header.replace('_', '-')), Messages.LANGUAGES);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return null;
        }
    }
}
