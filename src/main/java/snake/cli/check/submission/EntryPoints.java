package snake.cli.check.submission;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Finds the files at which a program of several files may start. */
final class EntryPoints {
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");
    private static final Pattern NATIVE_MAIN = Pattern.compile("\\bmain\\s*\\([^()]*\\)\\s*\\{");
    private static final Pattern JAVA_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

    /** A script that reads the input may be the program even if another, such as its test, imports it. */
    private static final Pattern READS_THE_INPUT = Pattern.compile("\\binput\\(|stdin|open\\(0|readFileSync\\(0");

    private EntryPoints() {}

    /** Returns the files with a main function. For scripts, it returns those that read input or are not imported. */
    static List<SourceFile> in(Sources sources) {
        Predicate<SourceFile> starts = switch (sources.language()) {
            case C, CPP -> file -> holds(NATIVE_MAIN, file);
            case JAVA -> file -> holds(JAVA_MAIN, file);
            case PYTHON, JAVASCRIPT ->
                file -> !file.text().isBlank()
                        && !file.name().equals(SourceFinder.PYTHON_PACKAGE)
                        && (!isImported(file, sources)
                                || READS_THE_INPUT.matcher(file.text()).find());
        };
        return sources.files().stream().filter(starts).toList();
    }

    /** Returns whether one entry point needs another. For example, a Java helper class may have a main for testing. */
    static boolean uses(SourceFile entry, SourceFile other, Language language) {
        if (language != Language.JAVA) {
            return isImported(other, new Sources(language, List.of(entry)));
        }
        String name = "\\b" + Pattern.quote(FilenameUtils.getBaseName(other.name())) + "\\b";
        return holds(Pattern.compile(name), entry) && !holds(Pattern.compile("class\\s+" + name), entry);
    }

    /** Returns whether another file imports this one by its name. Java never does, because it finds classes instead. */
    static boolean isImported(SourceFile file, Sources sources) {
        String stem = Pattern.quote(file.name().substring(0, file.name().lastIndexOf('.')));
        String statement = switch (sources.language()) {
            case C, CPP -> "^\\h*#\\h*include\\h*\"(.*/)?" + Pattern.quote(file.name()) + "\"";
            case PYTHON -> "^\\h*(from|import)\\h[^#;\\n]*\\b" + stem + "\\b";
            case JAVASCRIPT -> "\\b(require|from|import)[\\s(]*['\"`]\\.[^'\"`\\n]*/" + stem + "(\\.\\w+)?['\"`]";
            case JAVA -> null;
        };
        if (statement == null) {
            return false;
        }
        Pattern imports = Pattern.compile("(?mU)" + statement);
        return sources.files().stream()
                .anyMatch(other ->
                        !other.equals(file) && imports.matcher(other.text()).find());
    }

    private static boolean holds(Pattern main, SourceFile file) {
        return main.matcher(COMMENT.matcher(file.text()).replaceAll(" ")).find();
    }
}
