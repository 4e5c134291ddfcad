package snake.cli.toolchain;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import snake.cli.process.UsageException;

/** Finds the source files that the arguments name. */
public final class SourceFinder {
    /** What tools and archives leave beside solutions. Hidden names are passed over too. */
    private static final Set<String> IGNORED =
            Set.of("node_modules", "venv", "__MACOSX", "__init__.py", "module-info.java", "package-info.java");

    private SourceFinder() {}

    /** {@code others} are the folders' remaining files, one of which may be a solution in another language. */
    public record Found(List<Path> sources, List<Path> others) {}

    /** Each file once, in the order given; those of a folder and its subfolders by name. */
    public static Found find(List<Path> filesAndFolders) {
        List<Path> files = new ArrayList<>();
        for (Path path : filesAndFolders) {
            if (Files.isDirectory(path)) {
                List<Path> inFolder = filesIn(path);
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
                files.stream().distinct().filter(SourceFinder::isSource).toList(),
                files.stream().distinct().filter(file -> !isSource(file)).toList());
    }

    /** The path as text. Under a locale without Korean, a Korean name survives only in the path's URI. */
    public static String displayName(Path path) {
        return displayName(path, path);
    }

    static String displayName(Path ending, Path path) {
        if (!ending.toString().contains("\uFFFD")) {
            return ending.toString();
        }
        List<String> names = List.of(path.toUri().getPath().split("/", -1));
        return (ending.isAbsolute() ? "/" : "")
                + String.join("/", names.subList(names.size() - ending.getNameCount(), names.size()));
    }

    private static List<Path> filesIn(Path folder) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, entry -> !isIgnored(entry))) {
            for (Path entry : entries) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.addAll(filesIn(entry));
                } else if (Files.isRegularFile(entry)) {
                    files.add(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            throw new UsageException("file.unreadable", folder);
        }
        return files.stream().sorted().toList();
    }

    private static boolean isIgnored(Path path) {
        String name = path.getFileName().toString();
        return name.startsWith(".") || IGNORED.contains(name);
    }

    private static boolean isSource(Path path) {
        return Language.of(path.toString()).isPresent();
    }
}
