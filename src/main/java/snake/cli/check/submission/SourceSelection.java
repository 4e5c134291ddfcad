package snake.cli.check.submission;

import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.submission.CandidateProgram.Kind;
import snake.cli.support.UsageException;

/** Finds the programs among a submission's files: one for each entry point. */
final class SourceSelection {
    private static final int MAX_SOURCES = 100;
    private static final int MAX_PROGRAMS = 10;
    private static final Set<String> OTHER_LANGUAGES = Set.of(".rs", ".kt", ".go", ".cs", ".swift", ".rb", ".ts");
    private static final Pattern TEST_PATH =
            Pattern.compile("(^|/)tests?/|((?<![a-zA-Z])(?i:tests?|spec)|Tests?)(?![a-z])[^/]*$");

    private SourceSelection() {}

    static List<CandidateProgram> of(List<SubmittedFile> files, @Nullable Charset encoding) {
        Map<String, SubmittedFile> code = codeByPath(files);
        List<CandidateProgram> typed = TypedCode.in(
                files.stream().filter(file -> !code.containsValue(file)).toList(), encoding);
        if (typed.isEmpty() && code.keySet().stream().allMatch(SourceFile::isHeader)) {
            throw files.isEmpty()
                    ? new UsageException("submission.empty")
                    : new UsageException("submission.noSource", paths(files));
        }
        requireKnownLanguages(files);
        List<CandidateProgram> candidates = Stream.concat(programsIn(code, encoding).stream(), typed.stream())
                .toList();
        if (candidates.isEmpty()) {
            throw new UsageException("submission.noEntry", paths(code.values()));
        }
        if (candidates.stream()
                        .filter(Predicate.not(CandidateProgram::isLikelyTest))
                        .count()
                > MAX_PROGRAMS) {
            throw new UsageException("submission.tooManyPrograms", MAX_PROGRAMS);
        }
        return candidates.stream()
                .sorted(Comparator.comparing(CandidateProgram::isLikelyTest))
                .limit(MAX_PROGRAMS)
                .toList();
    }

    /** Returns the sources and headers by the paths that they should have. Notepad saves main.py as main.py.txt. */
    private static Map<String, SubmittedFile> codeByPath(List<SubmittedFile> files) {
        Map<String, SubmittedFile> code = new LinkedHashMap<>();
        files.forEach(file -> code.put(file.path(), file));
        files.forEach(file -> code.putIfAbsent(file.path().replaceFirst("(?i)\\.txt$", ""), file));
        code.keySet().removeIf(path -> !SourceFile.isCode(path));
        if (code.size() > MAX_SOURCES) {
            throw new UsageException("submission.tooManySources", MAX_SOURCES);
        }
        return code;
    }

    /** Refuses any source in another language. It may be the real solution, and a script beside it only a helper. */
    private static void requireKnownLanguages(List<SubmittedFile> files) {
        List<SubmittedFile> others = files.stream()
                .filter(file -> OTHER_LANGUAGES.contains(file.extension()))
                .toList();
        if (!others.isEmpty()) {
            throw new UsageException("submission.otherLanguage", paths(others));
        }
    }

    /** Returns the programs. Beside one that reads input, those that read none are tools or leftovers. */
    private static List<CandidateProgram> programsIn(Map<String, SubmittedFile> code, @Nullable Charset encoding) {
        List<SourceFile> sources = code.entrySet().stream()
                .map(file -> SourceFile.read(file.getValue().at(file.getKey()), encoding))
                .toList();
        List<CandidateProgram> all = Stream.of(Language.values())
                .flatMap(language -> inLanguage(language, sources))
                .map(found -> new CandidateProgram(
                        Objects.requireNonNull(code.get(found.file())).path(), found.sources(), found.kind()))
                .toList();
        List<CandidateProgram> readers = all.stream()
                .filter(program -> EntryPoints.readsInput(program.sources().entry(), program.sources()))
                .toList();
        return readers.stream().anyMatch(program -> program.kind() != Kind.LIKELY_MODULE) ? readers : all;
    }

    private static Stream<CandidateProgram> inLanguage(Language language, List<SourceFile> all) {
        List<SourceFile> own = all.stream()
                .filter(file -> languageOf(file, all).equals(Optional.of(language)))
                .toList();
        Stream<SourceFile> headers = all.stream().filter(file -> file.isHeader() && language.isNative());
        Sources sources =
                new Sources(language, Stream.concat(own.stream(), headers).toList());
        Map<SourceFile, Kind> entries = new LinkedHashMap<>();
        own.forEach(file -> EntryPoints.kindOf(file, sources).ifPresent(kind -> entries.put(file, kind)));
        if (all.stream().filter(file -> !file.isHeader()).anyMatch(file -> !isTest(file))) {
            entries.replaceAll((file, kind) -> isTest(file) ? Kind.LIKELY_TEST : kind);
        }
        return entries.entrySet().stream()
                .map(entry -> new CandidateProgram(
                        entry.getKey().copyPath(),
                        ProgramLayout.of(entry.getKey(), entries.keySet(), sources),
                        entry.getValue()));
    }

    /**
     * Returns a file's language. Beside C++, a C file without a main function counts as C++, as g++ compiles it too.
     */
    private static Optional<Language> languageOf(SourceFile file, List<SourceFile> all) {
        boolean besideCpp =
                all.stream().anyMatch(other -> Language.of(other.name()).equals(Optional.of(Language.CPP)));
        return Language.of(file.name())
                .map(own -> own == Language.C && besideCpp && !EntryPoints.hasNativeMain(file) ? Language.CPP : own);
    }

    private static boolean isTest(SourceFile file) {
        return TEST_PATH.matcher(file.copyPath()).find();
    }

    private static String paths(Collection<SubmittedFile> files) {
        return files.stream().map(SubmittedFile::path).collect(joining(", "));
    }
}
