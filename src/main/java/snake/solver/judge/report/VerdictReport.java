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
 * A verdict in words. The page and the reports of {@code check} lay it out, and add what the program printed.
 *
 * @param headline the first sentences
 * @param skipped the cases left out because the program had to be stopped too often
 * @param example the smallest failing run, or the run of the only case
 * @param diagnosis as much of it as is true of the program, with the counts of the cases alone
 * @param advice what to say below the diagnosis
 * @param notes what the verdict does not show, such as that the program reads a file
 */
@JsonInclude(NON_NULL)
public record VerdictReport(
        VerdictKind kind,
        List<String> headline,
        int skipped,
        List<SymptomReport> symptoms,
        @Nullable Example example,
        DiagnosisReport diagnosis,
        List<String> advice,
        List<String> notes,
        VerdictSummary summary) {

    /**
     * One way of failing.
     *
     * @param example the name of the case with the shortest input that shows it
     * @param run the index of that case's run
     * @param sentences what happened, and then any hints
     */
    public record SymptomReport(
            Symptom code, int cases, String example, int run, boolean longGamesOnly, List<String> sentences) {}

    /**
     * The run to show.
     *
     * @param run its index
     * @param printed its answer, even if it then crashed; null if none can be told
     * @param answers the right answer and the program's, a line each
     * @param second where the game is best looked at
     * @param playsTheGame whether its prints are worth comparing with the right game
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

    /** The advice may be the sentence of a {@link CompileHint}. */
    public static VerdictReport notCompiled(List<String> advice, Locale locale) {
        return neverRun(VerdictKind.COMPILE_ERROR, "", advice, locale);
    }

    public static VerdictReport emptySource(Locale locale) {
        return neverRun(VerdictKind.EMPTY_SOURCE, "", List.of(), locale);
    }

    public static VerdictReport notChecked(String reason, Locale locale) {
        return neverRun(VerdictKind.NOT_CHECKED, reason, List.of(), locale);
    }

    /** The cases that were to be run. */
    public int total() {
        return diagnosis.passed() + diagnosis.failed() + skipped;
    }

    public VerdictReport withNote(String note) {
        List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new VerdictReport(kind, headline, skipped, symptoms, example, diagnosis, advice, all, summary);
    }

    private static VerdictReport neverRun(VerdictKind kind, String reason, List<String> advice, Locale locale) {
        Messages messages = Messages.of("solver/judge", locale);
        VerdictSummary.Cause cause = new VerdictSummary.Cause(kind.name(), messages.get("cause." + kind), false);
        return new VerdictReport(
                kind,
                List.of(messages.get("headline." + kind, reason)),
                0,
                List.of(),
                null,
                DiagnosisText.NONE,
                advice,
                List.of(),
                new VerdictSummary(List.of(cause), kind.name(), reason, null, 0));
    }
}
