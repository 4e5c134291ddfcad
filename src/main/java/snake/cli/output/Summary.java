package snake.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import snake.api.diagnosis.DiagnosisResponse;
import snake.cli.judge.Finding;
import snake.cli.judge.Run;
import snake.cli.judge.Symptom;
import snake.cli.judge.Verdict;
import snake.cli.process.Execution;
import snake.diagnosis.Diagnosis;
import snake.i18n.ConditionText;
import snake.i18n.Messages;

/**
 * A program's result in one row of a table.
 *
 * @param causes what is wrong, worded alike for all programs that share it; empty if it passed or was not checked
 * @param detail what only this program's row says
 */
record Summary(List<Cause> causes, String detail) {
    private static final Pattern COMPILER_ERROR = Pattern.compile("(?i)(\\w*error|오류): .*");
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w*(Error|Exception)(:.*|$)", Pattern.MULTILINE);

    /** The code is that of a mistake or a symptom, and empty for a condition. */
    record Cause(String code, String text) {}

    static Summary of(CheckResult result, ReportContext context) {
        Messages messages = context.messages();
        if (result instanceof CheckResult.Judged judged) {
            return judged.isWrong()
                    ? ofFailure(judged.verdict(), context)
                    : new Summary(List.of(), String.join(" ", judged.notes()));
        }
        if (result instanceof CheckResult.NotCompiled failure) {
            String firstError = firstMatch(COMPILER_ERROR, failure.compilerOutput());
            return new Summary(List.of(new Cause("COMPILE_ERROR", messages.get("cause.COMPILE_ERROR"))), firstError);
        }
        return new Summary(List.of(), ((CheckResult.NotChecked) result).reason());
    }

    String text() {
        String text = String.join("; ", causes.stream().map(Cause::text).toList());
        return text.isEmpty() || detail.isEmpty() ? text + detail : text + " (" + detail + ")";
    }

    private static Summary ofFailure(Verdict verdict, ReportContext context) {
        Messages messages = context.messages();
        List<Cause> causes = new ArrayList<>();
        if (verdict.kind() == Verdict.Kind.NEEDS_CRLF) {
            return new Summary(List.of(new Cause("", messages.get("cause.crlf"))), "");
        }
        if (verdict.kind() == Verdict.Kind.ONLY_EXTRA_OUTPUT) {
            return new Summary(List.of(causeOf(Symptom.EXTRA_OUTPUT, messages)), messages.get("cause.answersRight"));
        }
        // Where only a sanitizer objects, its line says more than a condition would.
        Run counterexample = verdict.counterexample();
        if (verdict.kind() == Verdict.Kind.WRONG_GAME && counterexample != null && !counterexample.hasRightAnswer()) {
            causes.addAll(diagnosed(verdict.diagnosis(), context));
        }
        boolean explained = !causes.isEmpty();
        for (Finding finding : verdict.findings()) {
            if (!(explained && finding.symptom() == Symptom.WRONG_ANSWER)) {
                causes.add(
                        finding.example().execution().answerFile() == null
                                ? causeOf(finding.symptom(), messages)
                                : new Cause(finding.symptom().name(), messages.get("cause.answerFile")));
            }
        }
        return new Summary(causes, fault(verdict));
    }

    /** The mistakes of the first explanation, or else the conditions. */
    private static List<Cause> diagnosed(Diagnosis diagnosis, ReportContext context) {
        Messages messages = context.messages();
        if (diagnosis.explanations().isEmpty()) {
            return diagnosis.conditions().stream()
                    .map(condition -> ConditionText.when(condition, context.locale()))
                    .map(when -> new Cause("", messages.get("cause.condition", when)))
                    .toList();
        }
        DiagnosisResponse report = DiagnosisResponse.of(diagnosis, context.locale());
        boolean certain = report.conclusive() && report.explanations().size() == 1;
        return report.explanations().get(0).mistakes().stream()
                .map(mistake -> new Cause(
                        mistake.id(), certain ? mistake.title() : messages.get("cause.perhaps", mistake.title())))
                .toList();
    }

    private static Cause causeOf(Symptom symptom, Messages messages) {
        return new Cause(symptom.name(), messages.get("cause." + symptom));
    }

    /** The line that a sanitizer found, or else the exception of a crash. */
    private static String fault(Verdict verdict) {
        for (Finding finding : verdict.findings()) {
            Execution execution = finding.example().execution();
            if (execution.sanitizerReport() != null) {
                return Excerpt.lines(execution.sanitizerReport()).get(0);
            }
            if (finding.symptom() == Symptom.CRASH) {
                return firstMatch(EXCEPTION, execution.errors());
            }
        }
        return "";
    }

    private static String firstMatch(Pattern pattern, String output) {
        return pattern.matcher(String.join("\n", Excerpt.lines(output)))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
    }
}
