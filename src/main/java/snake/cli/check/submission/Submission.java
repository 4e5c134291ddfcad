package snake.cli.check.submission;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.process.Workspace;
import snake.cli.support.UsageException;

/** A submission gets one row in a table. It is either one source file, or all that a student handed in. */
public final class Submission {
    /** A student's zip may hold their project as a zip again. */
    private static final int MAX_NESTED_ZIPS = 2;

    private static final Pattern LEAVES_ITS_FOLDER = Pattern.compile("^/|(^|/)(\\.\\.(/|$)|[A-Za-z]:)");

    /** Holds the programs in a submission, and the names of all its files, including those that are not sources. */
    public record Contents(List<CandidateProgram> programs, List<String> fileNames) {

        /** Returns whether a file has this path's name, in any folder and case. The path may lack the extension. */
        public boolean holdsFileLike(String path) {
            return fileNames.stream()
                    .flatMap(name -> Stream.of(name, name.replaceFirst("\\.\\w+$", "")))
                    .anyMatch(path.substring(path.lastIndexOf('/') + 1)::equalsIgnoreCase);
        }
    }

    private final String name;
    private final Student student;
    private final Supplier<List<SubmittedFile>> files;

    /** The files are listed only when they are read, so that an unreadable submission spoils no other. */
    Submission(String name, Student student, Supplier<List<SubmittedFile>> files) {
        this.name = name;
        this.student = student;
        this.files = files;
    }

    static Submission ofFile(String name, Path file) {
        return new Submission(name, Student.UNKNOWN, () -> List.of(SubmittedFile.of(file, file.getFileName())));
    }

    public String name() {
        return name;
    }

    public Student student() {
        return student;
    }

    /**
     * Returns the submission's contents, or throws a {@link UsageException} if no program in it can be checked.
     *
     * @param encoding the encoding of the sources and the zips' names that are not in Unicode, or null to guess it
     */
    public Contents read(Workspace workspace, @Nullable Charset encoding) {
        List<SubmittedFile> handedIn = Clutter.withoutEnvironments(files.get(), SubmittedFile::path);
        List<SubmittedFile> unpacked = unpack(handedIn, workspace, encoding, MAX_NESTED_ZIPS);
        return new Contents(
                SourceSelection.of(unpacked, encoding),
                unpacked.stream().map(SubmittedFile::name).toList());
    }

    private static List<SubmittedFile> unpack(
            List<SubmittedFile> entries, Workspace workspace, @Nullable Charset encoding, int zipsLeft) {
        List<SubmittedFile> files = new ArrayList<>();
        for (SubmittedFile entry : entries) {
            if (LEAVES_ITS_FOLDER.matcher(entry.path()).find()) {
                throw new UsageException("zip.leavesFolder", entry.path());
            }
            if (entry.extension().equals(Zip.EXTENSION) && zipsLeft > 0) {
                unpack(Zip.filesOf(entry, workspace, encoding), workspace, encoding, zipsLeft - 1)
                        .forEach(file -> files.add(file.at(entry.path() + "/" + file.path())));
            } else if (!entry.name().isEmpty()) {
                files.add(entry);
            }
        }
        return files;
    }
}
