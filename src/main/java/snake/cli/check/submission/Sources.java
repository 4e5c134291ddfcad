package snake.cli.check.submission;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.cli.check.process.Workspace;

/**
 * Holds the source files of one program.
 *
 * @param files the files, with the entry point first
 * @param isPackage whether the entry point is a module of a Python package, and cannot run as a script
 */
public record Sources(Language language, List<SourceFile> files, boolean isPackage) {
    /** Holds a line of a source, and its location as a tool's message gives it. */
    public record Line(String location, String code) {}

    public Sources(Language language, List<SourceFile> files) {
        this(language, files, false);
    }

    public SourceFile entry() {
        return files.get(0);
    }

    /** Returns the text of all the files together. */
    public String text() {
        return files.stream().map(SourceFile::text).collect(joining("\n"));
    }

    public boolean isEmpty() {
        return files.stream().allMatch(file -> file.text().isBlank());
    }

    /** Returns the files to give a C or C++ compiler, which excludes headers and files that another file includes. */
    public List<SourceFile> translationUnits() {
        return files.stream()
                .filter(file -> !file.isHeader() && !Dependencies.isImported(file, this))
                .toList();
    }

    /** Leaves out the files that the entry point does not seem to need. */
    public Sources withoutUnusedFiles() {
        return withFiles(Dependencies.neededBy(entry(), this));
    }

    /** Returns whether several files define what the entry point needs, so that only their order decides among them. */
    public boolean hasRivalFiles() {
        List<SourceFile> reversed = new ArrayList<>(files);
        Collections.reverse(reversed);
        return !Dependencies.neededBy(entry(), withFiles(reversed)).containsAll(Dependencies.neededBy(entry(), this));
    }

    public Sources mapText(UnaryOperator<String> change) {
        return withFiles(files.stream()
                .map(file -> file.withText(change.apply(file.text())))
                .toList());
    }

    Sources withFiles(List<SourceFile> others) {
        return new Sources(language, others, isPackage);
    }

    public void copyTo(Path folder) {
        files.forEach(file -> Workspace.write(folder, file.copyPath(), file.text()));
    }

    /** Makes a tool's message speak of the originals, and not of the copies in {@code folder}. */
    public String rename(String message, Path folder) {
        String renamed = message.replace(folder + folder.getFileSystem().getSeparator(), "");
        for (SourceFile file : files) {
            renamed = renamed.replace("file://" + file.copyPath(), file.copyPath())
                    .replace(file.copyName(), file.name());
        }
        return renamed;
    }

    /**
     * Returns the first line of these files that a trace names, which is the innermost line of the solver's own code.
     */
    public Optional<Line> firstLineIn(String trace) {
        String names = files.stream().map(file -> Pattern.quote(file.name())).collect(joining("|"));
        Matcher location =
                Pattern.compile("(?<![\\w.-])(" + names + "):(\\d{1,9})").matcher(trace);
        if (!location.find()) {
            return Optional.empty();
        }
        return files.stream()
                .filter(file -> file.name().equals(location.group(1)))
                .findFirst()
                .map(file -> new Line(location.group(), file.line(Integer.parseInt(location.group(2)))));
    }
}
