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

/** Refuses, before any program runs, an output that would replace an input or cannot be written. */
final class OutputGuard {
    private final @Nullable Path classExport;

    /** The inputs, and the outputs that have been claimed. */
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
            // An empty file fits even on a full disk.
            File folder = resolved(file).resolveSibling("").toFile();
            if (folder.getTotalSpace() > 0 && folder.getUsableSpace() == 0) {
                throw new UsageException("output.lost");
            }
        } catch (IOException e) {
            throw new UsageException("file.unwritable", file);
        }
    }

    /** There it could replace a student's file, and would be taken for a student next time. */
    private void requireOutsideTheClass(Path output) {
        if (classExport != null
                && Files.isDirectory(classExport)
                && resolved(output).startsWith(resolved(classExport))) {
            throw new UsageException("output.inClass", output);
        }
    }

    /** Also through a link, hard or symbolic. */
    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException doesNotExistYet) {
            return resolved(one).equals(resolved(other));
        }
    }

    /** The real path, as far as it exists. */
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
