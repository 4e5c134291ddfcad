package snake.cli.check;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.support.OutputFiles;
import snake.cli.support.UsageException;

/** Refuses an output file that would replace an input or cannot be written, before any program runs. */
final class OutputGuard {
    private final @Nullable Path classExport;

    /** Holds the paths of the inputs, and of the outputs that have been claimed. */
    private final List<Path> taken = new ArrayList<>();

    OutputGuard(CheckOptions options, List<Path> sources) {
        classExport = options.students;
        taken.addAll(sources);
        Stream.of(options.students, options.caseFile, options.inputFile)
                .filter(Objects::nonNull)
                .forEach(taken::add);
        if (options.caseFile != null && Files.isDirectory(options.caseFile)) {
            taken.addAll(CaseFolder.filesIn(options.caseFile));
        }
        options.targets.command().stream()
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath)
                .forEach(taken::add);
    }

    void claimFolder(Path folder) {
        requireOutsideTheClass(folder);
        OutputFiles.createFolder(folder);
    }

    void claim(Path file) {
        requireOutsideTheClass(file);
        if (taken.stream().anyMatch(other -> isSameFile(file, other))) {
            throw new UsageException("output.replacesInput", file);
        }
        taken.add(file);
        try {
            if (Files.exists(file)) {
                Files.newOutputStream(file, StandardOpenOption.APPEND).close();
            } else {
                Files.delete(Files.createFile(file));
            }
            // An empty file can be created even on a full disk, so the free space is checked too.
            File folder = resolved(file).resolveSibling("").toFile();
            if (folder.getTotalSpace() > 0 && folder.getUsableSpace() == 0) {
                throw new UsageException("output.lost");
            }
        } catch (IOException e) {
            throw new UsageException("file.unwritable", file);
        }
    }

    /** Refuses an output in the class's folder, where it could replace a student's file or be taken for a student. */
    private void requireOutsideTheClass(Path output) {
        if (classExport != null
                && Files.isDirectory(classExport)
                && resolved(output).startsWith(resolved(classExport))) {
            throw new UsageException("output.inClass", output);
        }
    }

    /** Returns whether both paths lead to one file, also through a hard or symbolic link. */
    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException doesNotExistYet) {
            return resolved(one).equals(resolved(other));
        }
    }

    /** Resolves links in the part of the path that exists, and appends the rest. */
    private static Path resolved(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException doesNotExistYet) {
            Path absolute = path.toAbsolutePath();
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : resolved(parent).resolve(absolute.getFileName()).normalize();
        }
    }
}
