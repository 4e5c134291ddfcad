package snake.cli.check.submission;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists the languages whose source files can be checked. */
public enum Language {
    PYTHON(".py", Notebook.EXTENSION),
    C(".c"),
    CPP(".cpp", ".cc", ".cxx", ".c++"),
    JAVA(".java"),
    JAVASCRIPT(".js", ".mjs", ".cjs");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    Language(String... extensions) {
        this.extensions = List.of(extensions);
    }

    public static Optional<Language> of(String fileName) {
        String extension = extensionOf(fileName);
        return Stream.of(values())
                .filter(language -> language.extensions.contains(extension))
                .findFirst();
    }

    /** Returns whether the language is compiled to machine code. */
    public boolean isNative() {
        return this == C || this == CPP;
    }

    /** Returns whether the language's sources are run as they are. */
    public boolean isScript() {
        return this == PYTHON || this == JAVASCRIPT;
    }

    String usualExtension() {
        return extensions.get(0);
    }

    static String extensionOf(String fileName) {
        return fileName.substring(Math.max(0, fileName.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
    }
}
