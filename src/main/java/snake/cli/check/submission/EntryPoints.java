package snake.cli.check.submission;

import java.util.Optional;
import java.util.regex.Pattern;
import snake.cli.check.submission.CandidateProgram.Kind;

/** Tells the files at which a program starts from those that are only its modules. */
final class EntryPoints {

    private static final Pattern NATIVE_MAIN = Pattern.compile("\\bmain\\s*\\([^()]*\\)\\s*\\{");
    private static final Pattern JAVA_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern MISTYPED_MAIN = Pattern.compile("\\bmain\\b");

    /** Every way to read input has one of these words. A match too many costs only one more check. */
    private static final Pattern READS_INPUT =
            Pattern.compile("input|stdin|read|open|mmap|scanf|getc|gets|\\bcin\\b|System\\s*\\.in|FileDescriptor");

    private static final Pattern LONG_STRING = Pattern.compile("(?s)\"\"\".*?\"\"\"|'''.*?'''");

    /** These two patterns match a line without indentation that does more than to import, define or assign. */
    private static final Pattern PYTHON_ACTION =
            Pattern.compile("(?mU)^(?!(import|from|def|class|async)\\b|[\\w\\h,.:*\\[\\]]+=(?!=))\\w");

    private static final Pattern JAVASCRIPT_ACTION = Pattern.compile(
            "(?m)^(?!(import|export|exports|module|const|let|var|class|function|async function)\\b)[\\w(;!]");

    private EntryPoints() {}

    /** Returns what kind of program starts at this file, or nothing if the file is surely a module. */
    static Optional<Kind> kindOf(SourceFile file, Sources sources) {
        boolean isLone =
                sources.files().stream().filter(other -> !other.isHeader()).count() == 1;
        if (file.name().equals(SourceFinder.PYTHON_PACKAGE)) {
            return isLone ? Optional.of(Kind.LIKELY_MODULE) : Optional.empty();
        }
        if (file.text().isBlank()) {
            // A student who handed in nothing else is told that the source is empty.
            return sources.isEmpty() ? Optional.of(Kind.PROGRAM) : Optional.empty();
        }
        if (startsAProgram(file, sources, isLone)) {
            return Optional.of(Kind.PROGRAM);
        }
        boolean mayRun = sources.language().isScript() ? !Dependencies.isImported(file, sources) : isLone;
        return mayRun ? Optional.of(Kind.LIKELY_MODULE) : Optional.empty();
    }

    static boolean hasNativeMain(SourceFile file) {
        return NATIVE_MAIN.matcher(file.code()).find();
    }

    static boolean hasJavaMain(SourceFile file) {
        return JAVA_MAIN.matcher(file.code()).find();
    }

    /** Returns whether the file, or one that it needs, seems to read input. */
    static boolean readsInput(SourceFile file, Sources sources) {
        return Dependencies.neededBy(file, sources).stream()
                .anyMatch(needed -> READS_INPUT.matcher(needed.text()).find());
    }

    private static boolean startsAProgram(SourceFile file, Sources sources, boolean isLone) {
        return switch (sources.language()) {
            case C, CPP -> hasNativeMain(file) || (isLone && !isLibrary(file, sources.language()));
            case JAVA -> hasJavaMain(file) || (isLone && !isLibrary(file, sources.language()));
            case PYTHON, JAVASCRIPT -> acts(file, sources.language()) && (isLone || readsInput(file, sources));
        };
    }

    /** Returns whether the file only defines things for others. If not, the compiler can say what it lacks. */
    private static boolean isLibrary(SourceFile file, Language language) {
        return !MISTYPED_MAIN.matcher(file.code()).find()
                && !Dependencies.definitionsOf(file, language).isEmpty();
    }

    /** Returns whether a script does something when it is run, besides defining what other files may use. */
    private static boolean acts(SourceFile script, Language language) {
        return language == Language.PYTHON
                ? PYTHON_ACTION
                        .matcher(LONG_STRING.matcher(script.text()).replaceAll(" "))
                        .find()
                : JAVASCRIPT_ACTION.matcher(script.code()).find();
    }
}
