package snake.cli.check.submission;

import static java.util.stream.Collectors.groupingBy;

import java.nio.charset.Charset;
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
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import snake.cli.support.UsageException;

/** Reads a class's work as a learning platform exports it: a folder or a zip, with entries for each student. */
public final class ClassExport {
    /** An entry is a file or a folder at the top level of the export. */
    private record Entry(String name, Supplier<List<SubmittedFile>> files) {}

    private ClassExport() {}

    /**
     * Returns the submissions in order of name. If the export holds just one folder, the students are read from that.
     *
     * @param encoding the encoding of a zip's names if they are not in UTF-8, or null for that of Korean Windows
     */
    public static List<Submission> students(Path export, @Nullable Charset encoding) {
        if (!Files.exists(export)) {
            throw new UsageException("file.notFound", export);
        }
        List<Entry> entries = Files.isDirectory(export) ? inFolder(export) : inZip(export, encoding);
        if (entries.isEmpty()) {
            throw new UsageException("students.none", export);
        }
        CanvasNames canvas = new CanvasNames(entries.stream().map(Entry::name).toList());
        Function<String, ExportName> names =
                canvas.isCanvasExport(() -> areOneProgram(entries, canvas)) ? canvas::read : ExportName::moodleOrPlain;
        return entries.stream()
                .collect(groupingBy(entry -> names.apply(entry.name()).row(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(own -> submissionOf(own, names))
                .toList();
    }

    /** Returns whether there is only one entry besides headers, or whether one program uses all the entries. */
    private static boolean areOneProgram(List<Entry> entries, CanvasNames canvas) {
        if (entries.stream().filter(entry -> !SourceFile.isHeader(entry.name())).count() == 1) {
            return true;
        }
        try {
            return SourceSelection.of(filesOf(entries, canvas::read), null).stream()
                    .anyMatch(program ->
                            program.sources().withoutUnusedFiles().files().size() == entries.size());
        } catch (UsageException noProgram) {
            return false;
        }
    }

    private static Submission submissionOf(List<Entry> entries, Function<String, ExportName> names) {
        ExportName name = names.apply(entries.get(0).name());
        return new Submission(name.row(), name.student(), () -> filesOf(entries, names));
    }

    private static List<SubmittedFile> filesOf(List<Entry> entries, Function<String, ExportName> names) {
        Map<String, SubmittedFile> files = new LinkedHashMap<>();
        for (Entry entry : entries) {
            String original = ownName(names.apply(entry.name()), entries);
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

    /** Returns the student's own name for a file. A suffix is part of it if another file includes it by that name. */
    private static String ownName(ExportName name, List<Entry> entries) {
        if (name.file().equals(name.ownFile())) {
            return name.file();
        }
        Pattern quoted = Pattern.compile("[\"'/]" + Pattern.quote(FilenameUtils.getBaseName(name.file())) + "[\"'.]");
        boolean isIncluded = entries.stream()
                .flatMap(entry -> entry.files().get().stream())
                .filter(file -> SourceFile.isCode(file.name()))
                .anyMatch(file ->
                        quoted.matcher(SourceFile.read(file, null).text()).find());
        return isIncluded ? name.file() : name.ownFile();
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

    private static List<Entry> inZip(Path export, @Nullable Charset encoding) {
        List<SubmittedFile> files = Zip.entriesOf(export, export.toString(), encoding);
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
