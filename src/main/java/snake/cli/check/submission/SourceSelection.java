package snake.cli.check.submission;

import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.support.UsageException;

/** Finds the programs among a submission's files: one for each entry point. */
final class SourceSelection {
    private static final int MAX_SOURCES = 100;
    private static final int MAX_PROGRAMS = 10;
    private static final Set<String> OTHER_LANGUAGES = Set.of(".rs", ".kt", ".go", ".cs", ".swift", ".rb", ".ts");
    private static final Pattern UNIT_TEST_NAME = Pattern.compile("test_.*\\.py|.*_test\\.py|.*\\.test\\.js");
    private static final Pattern JUNIT_IMPORT = Pattern.compile("(?m)^import (static )?org\\.junit\\b");

    private SourceSelection() {}

    static List<CandidateProgram> of(List<SubmittedFile> files, @Nullable Charset encoding) {
        requireKnownLanguages(files);
        List<SubmittedFile> code = files.stream()
                .filter(file -> isSource(file) || SourceFile.isHeader(file.name()))
                .toList();
        if (code.size() > MAX_SOURCES) {
            throw new UsageException("submission.tooManySources", MAX_SOURCES);
        }
        List<SourceFile> sources = withoutUnitTests(
                code.stream().map(file -> SourceFile.read(file, encoding)).toList());
        List<CandidateProgram> candidates = Stream.of(Language.values())
                .flatMap(language -> inLanguage(language, sources))
                .toList();
        if (candidates.isEmpty()) {
            throw new UsageException("submission.noEntry", paths(code));
        }
        if (candidates.size() > MAX_PROGRAMS) {
            throw new UsageException("submission.tooManyPrograms", MAX_PROGRAMS);
        }
        return candidates;
    }

    /**
     * Refuses a submission without a usable source, or with any source in an unsupported language. That source may be
     * the real solution, and a script beside it only a helper.
     */
    private static void requireKnownLanguages(List<SubmittedFile> files) {
        if (files.stream().noneMatch(SourceSelection::isSource)) {
            throw files.isEmpty()
                    ? new UsageException("submission.empty")
                    : new UsageException("submission.noSource", paths(files));
        }
        List<SubmittedFile> others = files.stream()
                .filter(file -> OTHER_LANGUAGES.contains(file.extension()))
                .toList();
        if (!others.isEmpty()) {
            throw new UsageException("submission.otherLanguage", paths(others));
        }
    }

    private static List<SourceFile> withoutUnitTests(List<SourceFile> files) {
        List<SourceFile> others = files.stream()
                .filter(file -> !UNIT_TEST_NAME.matcher(file.name()).matches()
                        && !JUNIT_IMPORT.matcher(file.text()).find())
                .toList();
        return others.isEmpty() ? files : others;
    }

    private static Stream<CandidateProgram> inLanguage(Language language, List<SourceFile> all) {
        List<SourceFile> own = all.stream()
                .filter(file -> languageOf(file, all).equals(Optional.of(language)))
                .toList();
        Stream<SourceFile> headers = all.stream().filter(file -> file.isHeader() && language.isNative());
        Sources sources =
                new Sources(language, Stream.concat(own.stream(), headers).toList());
        // A lone source needs no main function to be the program. The compiler will say what it lacks.
        List<SourceFile> entries =
                own.size() <= 1 || sources.isEmpty() ? own.stream().limit(1).toList() : EntryPoints.in(sources);
        return entries.stream()
                .map(entry ->
                        new CandidateProgram(entry.copyPath(), withPlainPaths(programOf(entry, entries, sources))));
    }

    /**
     * Returns a file's language. Beside C++, a C file without a main function counts as C++, as g++ compiles it too.
     */
    private static Optional<Language> languageOf(SourceFile file, List<SourceFile> all) {
        boolean besideCpp =
                all.stream().anyMatch(other -> Language.of(other.name()).equals(Optional.of(Language.CPP)));
        return Language.of(file.name())
                .map(own -> own == Language.C
                                && besideCpp
                                && EntryPoints.in(new Sources(own, List.of(file)))
                                        .isEmpty()
                        ? Language.CPP
                        : own);
    }

    /**
     * Returns one program: the entry point, the files that are not entry points, and the entry points that those use.
     */
    private static Sources programOf(SourceFile entry, List<SourceFile> entries, Sources all) {
        List<SourceFile> parts = new ArrayList<>(List.of(entry));
        all.files().stream()
                .filter(file -> !entries.contains(file) && !hasNearerCopy(file, entry, all))
                .forEach(parts::add);
        for (int i = 0; i < parts.size(); i++) {
            for (SourceFile other : entries) {
                boolean isCopy =
                        parts.stream().anyMatch(part -> nameOfOriginal(part).equals(nameOfOriginal(other)));
                if (!isCopy
                        && EntryPoints.uses(parts.get(i), other, all.language())
                        && !hasNearerCopy(other, entry, all)) {
                    parts.add(other);
                }
            }
        }
        return new Sources(all.language(), parts);
    }

    /**
     * Returns whether another version of the file lies nearer to the entry point, since a compiler refuses two. Scripts
     * import by path, so they may have many files of one name.
     */
    private static boolean hasNearerCopy(SourceFile file, SourceFile entry, Sources all) {
        Comparator<SourceFile> nearestFirst = Comparator.comparingInt(
                        (SourceFile copy) -> -sharedFolder(new Sources(all.language(), List.of(entry, copy)))
                                .length())
                .thenComparingInt(copy -> copy.copyPath().length());
        return !all.language().isScript()
                && !all.files().stream()
                        .filter(copy -> nameOfOriginal(copy).equals(nameOfOriginal(file)))
                        .min(nearestFirst)
                        .orElseThrow()
                        .equals(file);
    }

    private static String nameOfOriginal(SourceFile file) {
        return file.name().replaceFirst(" ?\\(\\d+\\)(?=\\.\\w+$)", "");
    }

    /**
     * Drops the folders that all the files share, and gives a plain name to each file whose name nothing depends on.
     */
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
