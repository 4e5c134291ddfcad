package snake.cli.submission;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snake.cli.process.UsageException;

/** A class's work as a learning platform exports it: a folder or a zip, with one entry for each student. */
public final class ClassExport {
    private ClassExport() {}

    /** By name. If all that it holds is one folder, the students are in there. */
    public static List<Submission> students(Path export) {
        if (!Files.exists(export)) {
            throw new UsageException("file.notFound", export);
        }
        List<Submission> students = Files.isDirectory(export) ? inFolder(export) : inZip(export);
        if (students.isEmpty()) {
            throw new UsageException("students.none", export);
        }
        return students.stream().sorted(Comparator.comparing(Submission::name)).toList();
    }

    private static List<Submission> inFolder(Path export) {
        List<Path> entries = SourceFinder.entriesOf(export);
        if (entries.size() == 1 && Files.isDirectory(entries.get(0))) {
            entries = SourceFinder.entriesOf(entries.get(0));
        }
        return entries.stream().map(ClassExport::submissionAt).toList();
    }

    private static Submission submissionAt(Path entry) {
        String name = Normalizer.normalize(SourceFinder.displayName(entry.getFileName(), entry), Normalizer.Form.NFC);
        if (Files.isRegularFile(entry)) {
            return Submission.ofFile(name, entry);
        }
        return new Submission(
                name,
                () -> SourceFinder.filesIn(entry).stream()
                        .map(file -> SubmittedFile.of(file, entry.relativize(file)))
                        .toList());
    }

    private static List<Submission> inZip(Path export) {
        List<SubmittedFile> files = Zip.entriesOf(export, export.toString());
        Map<String, List<SubmittedFile>> entries = byFirstPart(files);
        if (entries.size() == 1 && files.stream().allMatch(file -> file.path().contains("/"))) {
            entries = byFirstPart(entries.values().iterator().next());
        }
        return entries.entrySet().stream()
                .map(entry -> new Submission(entry.getKey(), entry::getValue))
                .toList();
    }

    /** Each folder with the paths within it, and each file with itself. */
    private static Map<String, List<SubmittedFile>> byFirstPart(List<SubmittedFile> files) {
        Map<String, List<SubmittedFile>> entries = new HashMap<>();
        for (SubmittedFile file : files) {
            int slash = file.path().indexOf('/');
            String first = slash <= 0 ? file.path() : file.path().substring(0, slash);
            boolean isFolder = slash > 0 && !first.equals("..");
            if (!first.isEmpty()) {
                entries.computeIfAbsent(isFolder ? first : file.path(), name -> new ArrayList<>())
                        .add(isFolder ? file.at(file.path().substring(slash + 1)) : file);
            }
        }
        return entries;
    }
}
