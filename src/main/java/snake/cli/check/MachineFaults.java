package snake.cli.check;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.cli.check.output.CheckResult;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import snake.cli.support.UsageException;
import snake.solver.diagnosis.report.DiagnosisReport;

/** Recognises failures that this machine may have caused. Such a program is "not checked", so it loses no marks. */
final class MachineFaults {
    /**
     * Matches Python's or Node's message about a missing module. A name that starts with a dot or a slash is left out,
     * because it is one of the submission's own files.
     */
    private static final Pattern MISSING_MODULE =
            Pattern.compile("(?:ModuleNotFoundError: No module named|Cannot find (?:module|package)) '([^./][^']*)'");

    private static final Pattern MISSING_LIBRARY = Pattern.compile("([^\\s:]+): cannot open shared object file");

    /** Matches the messages of GCC, Clang and Node about a file that they were told to include. */
    private static final Pattern MISSING_FILE = Pattern.compile(
            "(?:fatal error: '?|Cannot find module ')([^'\\n]+?)(?:: No such file|' file not found|'\\s)");

    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

    private MachineFaults() {}

    /** Throws if the compiler's errors quote characters that a wrong guess at the source's encoding may have made. */
    static void requireKnownEncoding(Sources sources, String compilerOutput) {
        for (SourceFile file : sources.files()) {
            boolean quotesOddLetters = NOT_ASCII
                    .matcher(compilerOutput)
                    .results()
                    .anyMatch(letter -> file.text().contains(letter.group()));
            boolean readAsKorean = file.guessedEncoding().matches("EUC-KR|x-windows-949")
                    && !file.text().contains("\uFFFD");
            if (!file.guessedEncoding().isEmpty() && !readAsKorean && quotesOddLetters) {
                throw new UsageException("source.guessedEncoding", file.name(), file.guessedEncoding());
            }
        }
    }

    /**
     * Throws if the program cannot find a file that was handed in. A platform may have dropped the file's folder, or
     * the student's system may ignore the case of its name.
     */
    static void requireOwnFiles(CheckResult result, Predicate<String> wasHandedIn) {
        Stream<String> errors = Stream.concat(Stream.of(result.compilerOutput()), errorsIfNoAnswer(result));
        Optional<String> file = firstName(MISSING_FILE, errors).filter(wasHandedIn);
        if (file.isPresent()) {
            throw new UsageException("source.misplacedFile", file.get());
        }
    }

    /** Throws if no case got an answer because a module, or a library that it loads, is not installed. */
    static void requireModules(CheckResult result) {
        requireNone(MISSING_MODULE, result, "source.missingModule");
        requireNone(MISSING_LIBRARY, result, "source.missingLibrary");
    }

    private static void requireNone(Pattern missing, CheckResult result, String messageKey) {
        Optional<String> name = firstName(missing, errorsIfNoAnswer(result));
        if (name.isPresent()) {
            throw new UsageException(messageKey, name.get());
        }
    }

    private static Stream<String> errorsIfNoAnswer(CheckResult result) {
        DiagnosisReport counts = result.report().diagnosis();
        return counts.passed() == 0 && counts.crashed() == counts.failed()
                ? result.runs().stream().map(run -> run.execution().errors())
                : Stream.empty();
    }

    private static Optional<String> firstName(Pattern missing, Stream<String> errors) {
        return errors.flatMap(text -> missing.matcher(text).results())
                .map(match -> match.group(1))
                .findFirst();
    }
}
