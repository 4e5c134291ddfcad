package snake.cli.check.submission;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snake.cli.support.UsageException;

/** Finds the source files that the arguments name. */
public final class SourceFinder {
    /** This file makes its folder a Python package, and is not a solution by itself. */
    static final String PYTHON_PACKAGE = "__init__.py";

    private SourceFinder() {}

    /**
     * Holds what was found. {@code others} are the remaining files, of which one may be a solution in another language.
     */
    public record Found(List<Submission> sources, List<Path> sourceFiles, List<Path> others) {}

    /** Finds each source once, in the order given. The files of a folder and its subfolders are sorted by name. */
    public static Found find(List<Path> filesAndFolders) {
        List<Path> files = new ArrayList<>();
        for (Path path : filesAndFolders) {
            if (Files.isDirectory(path)) {
                List<Path> inFolder = withoutEnvironments(filesIn(path)).stream()
                        .filter(file -> !file.endsWith(PYTHON_PACKAGE))
                        .toList();
                if (inFolder.stream().noneMatch(SourceFinder::isSource)) {
                    throw new UsageException("source.noneInFolder", path);
                }
                files.addAll(inFolder);
            } else if (!Files.isRegularFile(path)) {
                throw new UsageException("file.notFound", path);
            } else if (!isSource(path)) {
                throw new UsageException("source.unknownLanguage", path);
            } else {
                files.add(path);
            }
        }
        return new Found(
                files.stream()
                        .distinct()
                        .filter(SourceFinder::isSource)
                        .map(file -> Submission.ofFile(displayName(file), file))
                        .toList(),
                files.stream().filter(SourceFinder::isSource).toList(),
                files.stream().distinct().filter(file -> !isSource(file)).toList());
    }

    /** Returns the path as text. Under a locale without Korean, a Korean name survives only in the path's URI. */
    public static String displayName(Path path) {
        return displayName(path, path);
    }

    static String displayName(Path ending, Path path) {
        if (!ending.toString().contains("\uFFFD")) {
            return ending.toString();
        }
        List<String> names =
                List.of(path.toUri().getPath().replaceFirst("/$", "").split("/", -1));
        return (ending.isAbsolute() ? "/" : "")
                + String.join("/", names.subList(names.size() - ending.getNameCount(), names.size()));
    }

    /** Returns the files in a folder and its subfolders, sorted by name. */
    static List<Path> filesIn(Path folder) {
        List<Path> files = new ArrayList<>();
        for (Path entry : entriesOf(folder)) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                files.addAll(filesIn(entry));
            } else if (Files.isRegularFile(entry)) {
                files.add(entry);
            }
        }
        return files.stream().sorted().toList();
    }

    /** Returns the files and folders directly in a folder, sorted by name and without clutter. */
    public static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !Clutter.hasName(entry.getFileName().toString()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new UsageException("file.unreadable", folder);
        }
    }

    private static List<Path> withoutEnvironments(List<Path> files) {
        return Clutter.withoutEnvironments(files, file -> file.toString().replace(File.separatorChar, '/'));
    }

    private static boolean isSource(Path path) {
        return Language.of(path.toString()).isPresent();
    }
}
