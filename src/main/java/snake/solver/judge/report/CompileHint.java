package snake.solver.judge.report;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.core.i18n.Messages;

/**
 * Each hint names a cause of compile errors that the compiler's own message does not make plain. The page applies the
 * patterns too, because the source never leaves the browser. So they may use only syntax that Java and JavaScript
 * share.
 */
public enum CompileHint {
    LINE_NUMBERS("^\\s*0*1(?!\\d).*\\r?\\n\\s*0*2(?!\\d).*\\r?\\n\\s*0*3(?!\\d)", ""),
    NO_BREAK_SPACES("[\\u00A0\\u200B\\u3000]", "00[Aa]0|200[Bb]|3000|stray|extended character|Unicode character"),
    CPP_SAVED_AS_C(
            "using namespace std|#\\s*include\\s*<(iostream|vector|queue|deque|algorithm|cstdio|bits/\\S+)>",
            "\\.c:\\d"),
    VISUAL_STUDIO("", "(scanf|printf|strcpy|fopen)_s\\b|(stdafx|pch|conio|[Ww]indows)\\.h"),
    NAME_OF_THE_LIBRARY("using namespace std", "reference to \\S+ is ambiguous");

    private final Pattern source;
    private final Pattern errors;

    CompileHint(String source, String errors) {
        this.source = Pattern.compile(source);
        this.errors = Pattern.compile(errors);
    }

    /** Returns the first hint whose two patterns match the source and the compiler's errors. */
    public static Optional<CompileHint> find(String source, String errors) {
        return Stream.of(values())
                .filter(hint -> hint.errors.matcher(errors).find()
                        && hint.source.matcher(source).find())
                .findFirst();
    }

    public String sourcePattern() {
        return source.pattern();
    }

    public String errorPattern() {
        return errors.pattern();
    }

    public String sentence(Locale locale) {
        return Messages.of("solver/judge", locale).get("compileHint." + this);
    }
}
