package snake.cli.check.submission;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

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

    private static final List<String> INSTALLED_FOLDERS =
            List.of("bin/", "etc/", "include/", "lib/", "lib64/", "share/", "Include/", "Lib/", "Scripts/");

    private static final int MAX_SOURCES_BESIDE_THE_MARKER = 20;

    private Clutter() {}

    static boolean hasName(String name) {
        return name.matches("(?s)\\.[^.].*") || NAMES.contains(name);
    }

    /**
     * Leaves out the files of virtual environments. If a student made the project's own folder an environment, only
     * what is installed in it is left out.
     *
     * @param pathOf gives a file's path, with / between its parts
     */
    static <T> List<T> withoutEnvironments(List<T> files, Function<T, String> pathOf) {
        List<String> paths = files.stream().map(pathOf).toList();
        List<String> code = paths.stream().filter(SourceFile::isCode).toList();
        List<String> leftOut = paths.stream()
                .filter(path -> ("/" + path).endsWith("/" + ENVIRONMENT_MARKER))
                .map(SourceFile::folderAbove)
                .flatMap(folder ->
                        isProject(folder, code) ? INSTALLED_FOLDERS.stream().map(folder::concat) : Stream.of(folder))
                .toList();
        return files.stream()
                .filter(file -> leftOut.stream().noneMatch(pathOf.apply(file)::startsWith))
                .toList();
    }

    /** Returns whether the folder has a few sources directly in it, which an environment never has, or all of them. */
    private static boolean isProject(String folder, List<String> code) {
        long direct = code.stream()
                .map(SourceFile::folderAbove)
                .filter(folder::equals)
                .count();
        return (direct > 0 && direct <= MAX_SOURCES_BESIDE_THE_MARKER)
                || code.stream().allMatch(path -> path.startsWith(folder));
    }
}
