package snake.cli.submission;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.cli.process.UsageException;

/** Picks the one program out of a submission's files, or says why that would be a guess. */
final class SourceSelection {
    private static final int MOST_SOURCES = 100;
    private static final Set<String> OTHER_LANGUAGES = Set.of(".rs", ".kt", ".go", ".cs", ".swift", ".rb", ".ts");
    private static final Pattern UNIT_TEST_NAME = Pattern.compile("test_.*\\.py|.*_test\\.py|.*\\.test\\.js");
    private static final Pattern UNIT_TEST_IMPORT =
            Pattern.compile("(?m)^(import|from) (static )?(org\\.junit|unittest|pytest)\\b");

    private SourceSelection() {}

    static Sources of(List<SubmittedFile> files) {
        Language language = languageOf(files);
        List<SubmittedFile> wanted = files.stream()
                .filter(file -> isSource(file) || (language.isNative() && SourceFile.isHeader(file.name())))
                .toList();
        if (wanted.size() > MOST_SOURCES) {
            throw new UsageException("submission.tooManySources", MOST_SOURCES);
        }
        Sources sources = new Sources(
                language, withoutUnitTests(wanted.stream().map(SourceFile::read).toList()));
        return withPlainPaths(sources.files().size() == 1 || sources.isEmpty() ? sources : entryFirst(sources));
    }

    private static Language languageOf(List<SubmittedFile> files) {
        if (files.stream().noneMatch(SourceSelection::isSource)) {
            throw files.isEmpty()
                    ? new UsageException("submission.empty")
                    : new UsageException("submission.noSource", paths(files));
        }
        List<SubmittedFile> code = files.stream()
                .filter(file -> isSource(file) || OTHER_LANGUAGES.contains(file.extension()))
                .toList();
        if (code.stream().map(file -> Language.of(file.name())).distinct().count() > 1) {
            throw new UsageException("submission.severalLanguages", paths(code));
        }
        return Language.of(code.get(0).name()).orElseThrow();
    }

    private static List<SourceFile> withoutUnitTests(List<SourceFile> files) {
        List<SourceFile> others = files.stream()
                .filter(file -> !UNIT_TEST_NAME.matcher(file.name()).matches()
                        && !UNIT_TEST_IMPORT.matcher(file.text()).find())
                .toList();
        return others.isEmpty() ? files : others;
    }

    private static Sources entryFirst(Sources sources) {
        List<SourceFile> entries = EntryPoints.in(sources);
        if (entries.size() != 1) {
            List<SourceFile> named = entries.isEmpty() ? sources.files() : entries;
            throw new UsageException(
                    entries.isEmpty() ? "submission.noEntry" : "submission.severalEntries",
                    named.stream().map(SourceFile::copyPath).collect(joining(", ")));
        }
        return new Sources(
                sources.language(),
                Stream.concat(entries.stream(), sources.files().stream())
                        .distinct()
                        .toList());
    }

    /** Leaves out the folders that hold all the files, and renames each file whose name nothing depends on. */
    private static Sources withPlainPaths(Sources sources) {
        int start = sharedFolder(sources).length();
        List<SourceFile> copies = new ArrayList<>();
        for (SourceFile file : sources.files()) {
            boolean keepsName = file.isHeader()
                    || (!copies.isEmpty() && file.name().equals(SourceFinder.PYTHON_PACKAGE))
                    || EntryPoints.isImported(file, sources);
            String extension = Language.extensionOf(file.name()).replace(Notebook.EXTENSION, ".py");
            String plainName = (copies.isEmpty() ? "submitted" : "part-" + copies.size()) + extension;
            copies.add(file.copiedTo(file.copyFolder().substring(start) + (keepsName ? file.name() : plainName)));
        }
        return new Sources(sources.language(), copies);
    }

    private static String sharedFolder(Sources sources) {
        String shared = sources.entry().copyFolder();
        for (SourceFile file : sources.files()) {
            while (!file.copyPath().startsWith(shared)) {
                shared = shared.substring(0, shared.lastIndexOf('/', shared.length() - 2) + 1);
            }
        }
        return shared;
    }

    private static boolean isSource(SubmittedFile file) {
        return Language.of(file.name()).isPresent();
    }

    private static String paths(List<SubmittedFile> files) {
        return files.stream().map(SubmittedFile::path).collect(joining(", "));
    }
}
