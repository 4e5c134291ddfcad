package snake.cli.check.submission;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import snake.cli.support.UsageException;

/** Reads a class's work as a learning platform exports it: a folder or a zip, with entries for each student. */
public final class ClassExport {
    /** Canvas numbers a file that is handed in again, but the student's other files still use its original name. */
    private static final Pattern NUMBER_OF_A_COPY = Pattern.compile("-\\d{1,2}(?=\\.\\w+$)");

    /** An entry is a file or a folder at the top level of the export. */
    private record Entry(String name, Supplier<List<SubmittedFile>> files) {}

    private ClassExport() {}

    /**
     * Returns the submissions in order of name. If the export holds just one folder, the students are read from that.
     */
    public static List<Submission> students(Path export) {
        if (!Files.exists(export)) {
            throw new UsageException("file.notFound", export);
        }
        List<Entry> entries = Files.isDirectory(export) ? inFolder(export) : inZip(export);
        if (entries.isEmpty()) {
            throw new UsageException("students.none", export);
        }
        Function<String, ExportName> names =
                ExportName.readerFor(entries.stream().map(Entry::name).toList());
        return entries.stream()
                .collect(groupingBy(entry -> names.apply(entry.name()).row(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(own -> submissionOf(own, names))
                .toList();
    }

    private static Submission submissionOf(List<Entry> entries, Function<String, ExportName> names) {
        ExportName name = names.apply(entries.get(0).name());
        return new Submission(name.row(), name.student(), () -> filesOf(entries, names));
    }

    private static List<SubmittedFile> filesOf(List<Entry> entries, Function<String, ExportName> names) {
        Map<String, SubmittedFile> files = new LinkedHashMap<>();
        for (Entry entry : entries) {
            String given = names.apply(entry.name()).file();
            String original = given.equals(entry.name())
                    ? given
                    : NUMBER_OF_A_COPY.matcher(given).replaceFirst("");
            for (SubmittedFile file : entry.files().get()) {
                // If two files would get the same name, the second keeps the name that it has in the export.
                boolean renamed = file.path().equals(entry.name()) && !files.containsKey(original);
                SubmittedFile named = renamed ? file.at(original) : file;
                files.put(files.containsKey(named.path()) ? entry.name() + "/" + named.path() : named.path(), named);
            }
        }
        return files.entrySet().stream()
                .map(file -> file.getValue().at(file.getKey()))
                .toList();
    }

    private static List<Entry> inFolder(Path export) {
        List<Path> entries = SourceFinder.entriesOf(export);
        if (entries.size() == 1
                && Files.isDirectory(entries.get(0))
                && !ExportName.isFromMoodle(
                        SourceFinder.displayName(entries.get(0).getFileName()))) {
            entries = SourceFinder.entriesOf(entries.get(0));
        }
        return entries.stream().map(ClassExport::entryAt).toList();
    }

    private static Entry entryAt(Path entry) {
        String name = Normalizer.normalize(SourceFinder.displayName(entry.getFileName(), entry), Normalizer.Form.NFC);
        if (Files.isRegularFile(entry)) {
            return new Entry(name, () -> List.of(SubmittedFile.of(entry, entry).at(name)));
        }
        // A link in a student's folder could lead to any file of the teacher's.
        return new Entry(
                name,
                () -> SourceFinder.filesIn(entry).stream()
                        .filter(file -> !Files.isSymbolicLink(file))
                        .map(file -> SubmittedFile.of(file, entry.relativize(file)))
                        .toList());
    }

    private static List<Entry> inZip(Path export) {
        List<SubmittedFile> files = Zip.entriesOf(export, export.toString());
        Map<String, List<SubmittedFile>> entries = byFirstPart(files);
        if (entries.size() == 1
                && entries.keySet().stream().noneMatch(ExportName::isFromMoodle)
                && files.stream().allMatch(file -> file.path().contains("/"))) {
            entries = byFirstPart(entries.values().iterator().next());
        }
        return entries.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry::getValue))
                .toList();
    }

    /** Groups files by the first part of their paths. A top-level file is a group of its own. */
    private static Map<String, List<SubmittedFile>> byFirstPart(List<SubmittedFile> files) {
        Map<String, List<SubmittedFile>> entries = new TreeMap<>();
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
