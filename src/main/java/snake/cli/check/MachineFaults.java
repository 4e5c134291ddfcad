package snake.cli.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.cli.check.output.CheckResult;
import snake.cli.check.runner.RunWithOutput;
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

    /** Throws if no case got an answer because a module, or a library that it loads, is not installed. */
    static void requireModules(CheckResult result) {
        DiagnosisReport counts = result.report().diagnosis();
        if (counts.passed() == 0 && counts.crashed() == counts.failed()) {
            for (RunWithOutput run : result.runs()) {
                Matcher missing = MISSING_MODULE.matcher(run.execution().errors());
                if (missing.find()) {
                    throw new UsageException("source.missingModule", missing.group(1));
                }
                Matcher library = MISSING_LIBRARY.matcher(run.execution().errors());
                if (library.find()) {
                    throw new UsageException("source.missingLibrary", library.group(1));
                }
            }
        }
    }
}
