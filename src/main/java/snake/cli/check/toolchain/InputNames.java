package snake.cli.check.toolchain;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.cli.check.process.Workspace;

/** Holds the file names under which a run's folder offers the input, for a program that opens a file. */
record InputNames(Set<Path> paths) {
    static final InputNames NONE = new InputNames(Set.of());

    private static final int MAX_NAMES = 20;
    private static final int MAX_LEVELS_UP = 8;
    private static final Pattern DATA_FILE_LITERAL =
            Pattern.compile("(?i)[\"'`](?:\\$?\\{\\w+})?/?([^\"'`\\n]{1,200}\\.(?:txt|in|inp|dat|data))[\"'`]");
    private static final Pattern RELATIVE_DEV_STDIN = Pattern.compile("[\"'`]([./]{0,24}dev/stdin)[\"'`]");
    private static final Pattern OPENED_LITERAL = Pattern.compile(
            "(?:open|fstream\\s+\\w+|File|FileReader|FileInputStream|readFileSync)\\s*[({]\\s*[\"']([^\"'\\n]{1,200})[\"']");

    /** Finds paths such as "./dev/stdin". They work on the online judge, which runs programs in the root folder. */
    static Stream<String> relativeDevStdinIn(String source) {
        return RELATIVE_DEV_STDIN
                .matcher(source)
                .results()
                .map(match -> match.group(1))
                .limit(MAX_NAMES);
    }

    /** Returns the strings in a source that may name a file. A name too many does no harm. */
    static Stream<String> candidatesIn(String source) {
        return Stream.of(DATA_FILE_LITERAL, OPENED_LITERAL)
                .flatMap(pattern -> pattern.matcher(source).results())
                .map(match -> match.group(1).replace("\\\\", "\\"))
                .limit(MAX_NAMES);
    }

    /** Adds each of the names that stays within a run's folder. */
    InputNames plus(Stream<String> names) {
        Set<Path> all = new HashSet<>(paths);
        names.flatMap(name -> relativePath(name).stream()).forEach(all::add);
        // A name that is a prefix of another is a folder, as in "data/" + name, so it is dropped.
        return new InputNames(all.stream()
                .filter(path -> all.stream().noneMatch(other -> !other.equals(path) && other.startsWith(path)))
                .collect(toSet()));
    }

    /** Makes the working folder within {@code root}, deep enough for names such as ../input.txt, and fills it. */
    Path createWorkingFolder(Path root, String input) throws IOException {
        Path folder = root;
        int depth = paths.stream().mapToInt(InputNames::levelsUp).max().orElse(0);
        for (int level = 0; level < depth; level++) {
            folder = Files.createDirectory(folder.resolve("work"));
        }
        for (Path path : paths) {
            Path file = folder.resolve(path).normalize();
            try {
                Workspace.createFolder(file.resolveSibling(""), root);
                Files.writeString(file, input);
            } catch (IOException expected) {
                // The string was not a file name after all. For example, it may be too long.
            }
        }
        return folder;
    }

    private static Optional<Path> relativePath(String name) {
        try {
            return Optional.of(Path.of(name).normalize())
                    .filter(path -> path.getRoot() == null && levelsUp(path) <= MAX_LEVELS_UP);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static int levelsUp(Path normalized) {
        int levels = 0;
        while (levels < normalized.getNameCount()
                && normalized.getName(levels).toString().equals("..")) {
            levels++;
        }
        return levels;
    }
}
