package snake.cli.output;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snake.api.diagnosis.DiagnosisResponse;
import snake.api.diagnosis.DiagnosisResponse.ConditionReport;
import snake.api.diagnosis.DiagnosisResponse.ExplanationReport;
import snake.api.diagnosis.LikelyMistakeReport;
import snake.api.diagnosis.StillOpen;
import snake.api.diagnosis.TellingCaseReport;
import snake.cli.judge.Symptom;
import snake.cli.judge.Verdict;
import snake.diagnosis.FailureCondition;
import snake.i18n.ConditionText;

/** As much of a diagnosis as is true of the program, in words. The diagnosis itself has seen only numbers. */
record DiagnosisText(
        List<ExplanationReport> explanations,
        @Nullable LikelyMistakeReport likelyMistake,
        List<ConditionReport> conditions,
        @Nullable TellingCaseReport tellingCase,
        @Nullable StillOpen stillOpen) {

    static DiagnosisText of(Verdict verdict, ReportContext context) {
        if (verdict.kind() != Verdict.Kind.WRONG_GAME) {
            return new DiagnosisText(List.of(), null, List.of(), null, null);
        }
        List<FailureCondition> conditions = verdict.diagnosis().conditions();
        if (verdict.hasOnlyFaults()) {
            List<ConditionReport> faults =
                    conditions.stream().map(each -> ofFault(each, context)).toList();
            return new DiagnosisText(List.of(), null, faults, null, null);
        }
        DiagnosisResponse words = DiagnosisResponse.of(verdict.diagnosis(), context.locale());
        // To name the mistake, runs with a fault may have been counted as crashes, though they did answer.
        boolean countsMayBeOff = verdict.shows(Symptom.UNDEFINED_BEHAVIOR)
                && !words.explanations().isEmpty();
        List<ConditionReport> shown =
                countsMayBeOff ? List.of() : Objects.requireNonNullElse(words.conditions(), List.of());
        return new DiagnosisText(
                words.explanations(), words.likelyMistake(), shown, words.tellingCase(), words.stillOpen());
    }

    private static ConditionReport ofFault(FailureCondition condition, ReportContext context) {
        FailureCondition.Count count = condition.within();
        String when = ConditionText.when(condition, context.locale());
        String text = context.messages().get("report.faultCondition", when, count.failed(), count.tried());
        return new ConditionReport(text, count.tried(), count.failed(), condition.firstSecond());
    }
}
