package snake.solver.judge.report;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.solver.diagnosis.report.ConditionText;
import snake.solver.diagnosis.report.ConditionText.NoAnswer;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.report.DiagnosisReport.ConditionReport;
import snake.solver.diagnosis.report.DiagnosisReport.Counterexample;
import snake.solver.judge.Verdict;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.Symptom;

/**
 * Puts into words the parts of a diagnosis that apply to the verdict. The diagnosis has seen only numbers, so it cannot
 * tell a wrong game from a problem with input or output.
 */
final class DiagnosisText {
    /** A program that never ran gets this empty report. */
    static final DiagnosisReport NONE =
            new DiagnosisReport(false, 0, 0, 0, false, null, null, List.of(), null, null, null, List.of(), null);

    private DiagnosisText() {}

    static DiagnosisReport of(Verdict verdict, Locale locale) {
        DiagnosisReport whole = DiagnosisReport.of(verdict.diagnosis(), locale);
        boolean wrongGame = verdict.kind() == VerdictKind.WRONG_GAME;
        DiagnosisReport shown = wrongGame && !verdict.followsTheSanitizer() ? whole : NONE;
        return new DiagnosisReport(
                verdict.failed() == 0,
                verdict.passed(),
                verdict.failed(),
                verdict.crashed(),
                whole.conclusive(),
                shown.stillOpen(),
                verdict.counterexample().map(DiagnosisText::counterexample).orElse(null),
                shown.explanations(),
                shown.likelyMistake(),
                conditions(verdict, shown, locale),
                shown.tellingCase(),
                wrongGame ? whole.next() : List.of(),
                whole.searchCutShort());
    }

    static Counterexample counterexample(GradedRun run) {
        return new Counterexample(run.testCase().input(), run.testCase().endTime(), run.answer());
    }

    private static @Nullable List<ConditionReport> conditions(Verdict verdict, DiagnosisReport shown, Locale locale) {
        if (verdict.followsTheSanitizer()) {
            return ConditionReport.listOf(
                    ConditionText.ofSanitizer(verdict.diagnosis().conditions(), locale));
        }
        // Runs with undefined behaviour may have been counted as crashes to name the mistake, though they did answer.
        boolean countsMayBeOff = verdict.shows(Symptom.UNDEFINED_BEHAVIOR)
                && !shown.explanations().isEmpty();
        if (countsMayBeOff || shown.conditions() == null) {
            return null;
        }
        return ConditionReport.listOf(
                ConditionText.ofProgram(verdict.diagnosis().conditions(), whyNoAnswer(verdict), locale));
    }

    /** Returns what all the runs without an answer have in common. The diagnosis cannot tell a crash from a hang. */
    private static NoAnswer whyNoAnswer(Verdict verdict) {
        List<GradedRun> runs = verdict.unansweredRuns();
        if (runs.stream().allMatch(run -> run.shows(Symptom.CRASH))) {
            return NoAnswer.CRASH;
        }
        if (runs.stream().allMatch(verdict.log()::wasStopped)) {
            return verdict.log().hangs() ? NoAnswer.HANG : NoAnswer.STOP;
        }
        return NoAnswer.UNKNOWN;
    }
}
