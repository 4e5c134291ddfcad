package snake.cli.check.submission;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out from their text which of a program's files use which others. */
final class Dependencies {

    private static final Pattern WORD = Pattern.compile("(?U)\\w+");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^\\h*#\\h*include\\h*\"(?:.*/)?([^\"/\\n]+)\"");

    /** Matches a whole import statement, whose names may go on in brackets over several lines. */
    private static final Pattern PYTHON_IMPORT =
            Pattern.compile("(?m)(?:^|[;:])\\h*(?:from|import)\\h([^#;(\\n]*(?:\\([^)]*)?)");

    private static final Pattern JAVASCRIPT_IMPORT = Pattern.compile(
            "\\b(?:require|from|import)[\\s(]*['\"`]\\.[^'\"`\\n]*/([^'\"`\\n/]+?)(?:\\.[cm]?js|/)?['\"`]");

    private static final Pattern JAVA_TYPE = Pattern.compile("(?U)\\b(?:class|interface|enum|record)\\s+(\\w+)");
    private static final Pattern NATIVE_FUNCTION =
            Pattern.compile("(?m)^\\w[^;(){}=\\n]{0,200}?\\b(\\w+)\\h*\\([^;{}]{0,500}\\)[\\w\\s]{0,50}\\{");

    /** These two patterns match a line with global variables: one that declares them, and one that defines them. */
    private static final Pattern EXTERN_VARIABLES = Pattern.compile("(?m)^extern\\h([^(\\n]*)$");

    private static final Pattern GLOBAL_VARIABLES = Pattern.compile("(?m)^(?!extern|static|typedef)(\\w[^(\\n]*)$");
    private static final Pattern VARIABLE = Pattern.compile("\\b(\\w+)\\h*[,;=\\[]");

    /** A script with one of these names is loaded when its folder is imported. */
    private static final Set<String> FOLDER_MODULES = Set.of(SourceFinder.PYTHON_PACKAGE, "index.js");

    private Dependencies() {}

    /** Returns whether another file imports this one by its name. Java never does, because it finds classes instead. */
    static boolean isImported(SourceFile file, Sources sources) {
        Set<String> names = importNames(file, sources.language());
        return sources.files().stream()
                .filter(other -> !other.equals(file))
                .flatMap(other -> importsOf(other, sources.language()))
                .anyMatch(names::contains);
    }

    /** Returns whether one file needs another entry point, such as a Java helper class with a main for testing. */
    static boolean uses(SourceFile file, SourceFile other, Language language) {
        if (language != Language.JAVA) {
            return isImported(other, new Sources(language, List.of(file)));
        }
        return wordsOf(file.code()).anyMatch(other.baseName()::equals)
                && !definitionsOf(file, language).contains(other.baseName());
    }

    /**
     * Returns the entry point and the files that it needs, directly or not. As in a linker, a file is needed if it
     * defines a name that the files so far mention and do not define.
     */
    static List<SourceFile> neededBy(SourceFile entry, Sources sources) {
        Language language = sources.language();
        Map<SourceFile, Set<String>> definitions =
                sources.files().stream().distinct().collect(toMap(file -> file, file -> definitionsOf(file, language)));
        List<SourceFile> needed = new ArrayList<>();
        Set<String> imported = new HashSet<>();
        Set<String> undefined = new HashSet<>();
        for (Optional<SourceFile> next = Optional.of(entry); next.isPresent(); ) {
            needed.add(next.get());
            importsOf(next.get(), language).forEach(imported::add);
            wordsOf(next.get().code()).forEach(undefined::add);
            variablesIn(EXTERN_VARIABLES, next.get()).forEach(undefined::add);
            needed.forEach(file -> undefined.removeAll(definitions.getOrDefault(file, Set.of())));
            next = sources.files().stream()
                    .filter(file -> !needed.contains(file))
                    .filter(file -> !Collections.disjoint(imported, importNames(file, language))
                            || !Collections.disjoint(undefined, definitions.getOrDefault(file, Set.of()))
                            || isPackageOfAny(file, needed))
                    // If game.c and game_old.c define the same names, the one that the code mentions is chosen.
                    .min(Comparator.comparing(file -> !undefined.contains(file.baseName())));
        }
        return needed;
    }

    private static boolean isPackageOfAny(SourceFile file, List<SourceFile> modules) {
        return file.name().equals(SourceFinder.PYTHON_PACKAGE)
                && modules.stream().anyMatch(module -> module.copyPath().startsWith(file.copyFolder()));
    }

    /** Returns the names by which a file can be imported. */
    private static Set<String> importNames(SourceFile file, Language language) {
        if (!language.isScript()) {
            return Set.of(file.name());
        }
        String folder = file.copyFolder().replaceFirst("(?s)(?:.*/)?([^/]*)/$", "$1");
        return Set.copyOf(
                FOLDER_MODULES.contains(file.name()) ? List.of(file.baseName(), folder) : List.of(file.baseName()));
    }

    private static Stream<String> importsOf(SourceFile file, Language language) {
        return switch (language) {
            case C, CPP -> firstGroups(INCLUDE, file.text());
            case PYTHON -> firstGroups(PYTHON_IMPORT, file.text()).flatMap(Dependencies::wordsOf);
            case JAVASCRIPT -> firstGroups(JAVASCRIPT_IMPORT, file.text());
            case JAVA -> Stream.empty();
        };
    }

    /** Returns the names that a file defines for a linker. A script defines none, as it is imported. */
    static Set<String> definitionsOf(SourceFile file, Language language) {
        return switch (language) {
            case C, CPP ->
                Stream.concat(firstGroups(NATIVE_FUNCTION, file.code()), variablesIn(GLOBAL_VARIABLES, file))
                        .collect(toSet());
            case JAVA -> firstGroups(JAVA_TYPE, file.code()).collect(toSet());
            case PYTHON, JAVASCRIPT -> Set.of();
        };
    }

    /** The names get a prefix, so that a local variable of the same name does not count as a mention. */
    private static Stream<String> variablesIn(Pattern lines, SourceFile file) {
        return firstGroups(lines, file.code())
                .flatMap(line -> firstGroups(VARIABLE, line))
                .map("extern "::concat);
    }

    private static Stream<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    private static Stream<String> firstGroups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }
}
