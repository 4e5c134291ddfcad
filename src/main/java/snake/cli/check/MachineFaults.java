package snake.cli.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.cli.check.output.CheckResult;
import snake.cli.check.runner.RunWithOutput;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import snake.cli.support.UsageException;
import snake.solver.diagnosis.report.DiagnosisReport;

/** Failures that may be this machine's doing. Such a program is not checked, so that it costs no mark. */
final class MachineFaults {
    /** As Python and Node say it. A name with a slash is a file that the program should have brought. */
    private static final Pattern MISSING_MODULE =
            Pattern.compile("(?:ModuleNotFoundError: No module named|Cannot find (?:module|package)) '([^./][^']*)'");

    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

    private MachineFaults() {}

    /** Throws if the compiler stumbled over letters that a wrong guess at the encoding may have made. */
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

    /** Throws if no case got an answer because a module is not installed. */
    static void requireModules(CheckResult result) {
        DiagnosisReport counts = result.report().diagnosis();
        if (counts.passed() == 0 && counts.crashed() == counts.failed()) {
            for (RunWithOutput run : result.runs()) {
                Matcher missing = MISSING_MODULE.matcher(run.execution().errors());
                if (missing.find()) {
                    throw new UsageException("source.missingModule", missing.group(1));
                }
            }
        }
    }
}
