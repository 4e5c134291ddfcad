package snake.solver.diagnosis.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.LikelyMistake;
import snake.solver.diagnosis.report.DiagnosisReport.ConditionReport;
import snake.solver.diagnosis.report.DiagnosisReport.ExplanationReport;

@Schema(name = "LikelyMistake", description = """
        A known mistake that gives many of the wrong answers but not all, so that there is another bug too. Present \
        only where `explanations` is empty.""")
@JsonInclude(NON_NULL)
public record LikelyMistakeReport(
        ExplanationReport explanation,

        @Schema(description = "How many different failures the mistake reproduces.")
        int explained,

        @Schema(description = "How many failures it does not reproduce.")
        int unexplained,

        @Schema(description = "The sentence to show below the mistake, which says that there is another bug.")
        String otherBug,

        @Schema(description = """
                When the other bug shows. Only games whose length the mistake does not change are counted, and the \
                mistake's own answer counts as right. Absent until the attempts support a condition.""") @Nullable List<ConditionReport> conditions) {

    static LikelyMistakeReport of(LikelyMistake likely, Locale locale) {
        Messages messages = Messages.of("solver/mistakes", locale);
        return new LikelyMistakeReport(
                ExplanationReport.of(messages.get("heading.likely", likely.explained()), likely.explanation(), locale),
                likely.explained(),
                likely.unexplained(),
                messages.get("otherBug", likely.unexplained()),
                ConditionReport.listOf(ConditionText.ofOtherBug(likely, locale)));
    }
}
