package snake.cli.check.submission;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Recognises the files and folders that tools and archives leave beside solutions. */
final class Clutter {

    private static final Set<String> NAMES = Set.of(
            "node_modules",
            "venv",
            "__pycache__",
            "CMakeFiles",
            "module-info.java",
            "package-info.java",
            "__MACOSX",
            "Thumbs.db",
            "desktop.ini");

    /** This file marks its folder as one of Python's virtual environments. */
    private static final String ENVIRONMENT_MARKER = "pyvenv.cfg";

    private static final Pattern INSTALLED_FOLDER = Pattern.compile("(?i)(bin|etc|include|lib|lib64|scripts|share)/");

    private Clutter() {}

    static boolean hasName(String name) {
        return name.matches("(?s)\\.[^.].*") || NAMES.contains(name);
    }

    /**
     * Returns a filter for these paths that leaves out virtual environments. If no source lies outside them, the
     * project's own folder is the environment, so only what is installed in it is left out.
     */
    static Predicate<String> outsideEnvironments(List<String> paths) {
        List<String> environments = paths.stream()
                .filter(path -> ("/" + path).endsWith("/" + ENVIRONMENT_MARKER))
                .map(path -> path.substring(0, path.length() - ENVIRONMENT_MARKER.length()))
                .toList();
        Predicate<String> outside = path -> environments.stream().noneMatch(path::startsWith);
        if (paths.stream().filter(outside).anyMatch(SourceFile::isCode)) {
            return outside;
        }
        return path -> environments.stream()
                .filter(path::startsWith)
                .noneMatch(environment -> INSTALLED_FOLDER
                        .matcher(path.substring(environment.length()))
                        .lookingAt());
    }
}
