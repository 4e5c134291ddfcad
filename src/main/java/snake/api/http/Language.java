package snake.api.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Locale;
import java.util.Locale.LanguageRange;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import snake.messages.Messages;

/** Chooses the language of a reply from {@code Accept-Language} alone, never from the server's own locale. */
public final class Language {
    private static final int LONGEST_HEADER = 256;

    private Language() {}

    /** Also notes the choice in the response's headers. */
    public static Locale negotiate(HttpServletRequest request, HttpServletResponse response) {
        Locale language =
                Objects.requireNonNullElse(lookUp(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE)), Locale.ENGLISH);
        if (!response.containsHeader(HttpHeaders.CONTENT_LANGUAGE)) {
            response.setHeader(HttpHeaders.CONTENT_LANGUAGE, language.getLanguage());
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        }
        return language;
    }

    private static @Nullable Locale lookUp(@Nullable String header) {
        if (header == null || header.length() > LONGEST_HEADER) {
            return null;
        }
        try {
            return Locale.lookup(LanguageRange.parse(header.replace('_', '-')), Messages.LANGUAGES);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return null;
        }
    }
}
