package snake.solver.judge.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.judge.Verdict;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.run.Symptom;

/**
 * A report holds a verdict in words. The page and {@code check} lay it out, and add what the program printed.
 *
 * @param headline the first sentences
 * @param skipped how many cases were left out because the program had to be stopped too often
 * @param usage the time and the memory that the program used
 * @param example the smallest failing run, or the run of the only case
 * @param diagnosis the parts of the diagnosis that apply, with counts that cover only the test cases
 * @param advice the sentences to show below the diagnosis
 * @param notes facts that the verdict does not show, such as that the program reads a file
 */
@JsonInclude(NON_NULL)
public record VerdictReport(
        VerdictKind kind,
        List<String> headline,
        int skipped,
        List<SymptomReport> symptoms,
        UsageReport usage,
        @Nullable Example example,
        DiagnosisReport diagnosis,
        List<String> advice,
        List<String> notes,
        VerdictSummary summary) {

    /**
     * Describes one way in which the program failed.
     *
     * @param example the name of the case with the shortest input that shows it
     * @param run the index of that case's run
     * @param sentences what happened, and then any hints
     */
    public record SymptomReport(
            Symptom code, int cases, String example, int run, boolean longGamesOnly, List<String> sentences) {}

    /**
     * Describes the one run that a report shows in full.
     *
     * @param run the run's index
     * @param printed the run's answer, even if the program then crashed; null if no answer can be told
     * @param answers one line with the right answer, and one with the program's
     * @param second the second of the game that best shows the failure
     * @param playsTheGame whether the program's debug prints are worth comparing with the right game
     */
    public record Example(
            int run,
            String heading,
            @Nullable Long printed,
            Set<Symptom> symptoms,
            List<String> answers,
            long second,
            boolean playsTheGame) {}

    public static VerdictReport of(Verdict verdict, Locale locale) {
        return new VerdictText(verdict, locale).report();
    }

    /** Returns the report for a program that does not compile. The advice may come from a {@link CompileHint}. */
    public static VerdictReport notCompiled(List<String> advice, Locale locale) {
        return neverRun(VerdictKind.COMPILE_ERROR, "", advice, locale);
    }

    public static VerdictReport emptySource(Locale locale) {
        return neverRun(VerdictKind.EMPTY_SOURCE, "", List.of(), locale);
    }

    public static VerdictReport notChecked(String reason, Locale locale) {
        return neverRun(VerdictKind.NOT_CHECKED, reason, List.of(), locale);
    }

    /** Returns how many cases were to be run, including those that were skipped. */
    public int total() {
        return diagnosis.passed() + diagnosis.failed() + skipped;
    }

    public VerdictReport withNote(String note) {
        List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new VerdictReport(kind, headline, skipped, symptoms, usage, example, diagnosis, advice, all, summary);
    }

    private static VerdictReport neverRun(VerdictKind kind, String reason, List<String> advice, Locale locale) {
        Messages messages = Messages.of("solver/judge", locale);
        VerdictSummary.Cause cause =
                new VerdictSummary.Cause(kind.name(), messages.get("cause." + kind), VerdictSummary.Cause.Kind.OTHER);
        return new VerdictReport(
                kind,
                List.of(messages.get("headline." + kind, reason)),
                0,
                List.of(),
                UsageReport.NONE,
                null,
                DiagnosisText.NONE,
                advice,
                List.of(),
                new VerdictSummary(List.of(cause), kind.name(), reason, null, 0));
    }
}
