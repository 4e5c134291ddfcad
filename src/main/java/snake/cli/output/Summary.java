package snake.cli.output;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.api.diagnosis.DiagnosisResponse;
import snake.cli.judge.Finding;
import snake.cli.judge.Symptom;
import snake.cli.judge.Verdict;
import snake.cli.process.Execution;
import snake.i18n.ConditionText;
import snake.i18n.Messages;

/**
 * A program's result in one row of a table.
 *
 * @param causes what is wrong, worded alike for all programs that share it; empty if it passed
 * @param detail what only this program's row says
 */
record Summary(List<Cause> causes, String detail) {
    private static final Pattern COMPILER_ERROR = Pattern.compile("(?i)(\\w*error|오류): .*");
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w*(Error|Exception)(:.*|$)", Pattern.MULTILINE);

    /** The code is that of a mistake or a symptom, and empty for a condition. */
    record Cause(String code, String text, boolean isMistake) {
        Cause(String code, String text) {
            this(code, text, false);
        }
    }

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
        if (result instanceof CheckResult.EmptySource) {
            return new Summary(List.of(new Cause("EMPTY_SOURCE", messages.get("cause.EMPTY_SOURCE"))), "");
        }
        String reason = ((CheckResult.NotChecked) result).reason();
        return context.students()
                ? new Summary(List.of(new Cause("NOT_CHECKED", messages.get("cause.NOT_CHECKED"))), reason)
                : new Summary(List.of(), reason);
    }

    /** Each named mistake is a bug. Without one, the conditions and symptoms may all be those of a single bug. */
    List<Cause> bugs() {
        List<Cause> mistakes = causes.stream().filter(Cause::isMistake).toList();
        return mistakes.isEmpty() ? causes.stream().limit(1).toList() : mistakes;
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
            Cause extra = new Cause(Symptom.EXTRA_OUTPUT.name(), messages.get("cause.EXTRA_OUTPUT"));
            return new Summary(List.of(extra), messages.get("cause.answersRight"));
        }
        // Where only a sanitizer objects, its line says more than a condition would.
        if (verdict.kind() == Verdict.Kind.WRONG_GAME && !verdict.hasOnlyFaults()) {
            causes.addAll(diagnosed(verdict, context));
        }
        boolean explained = !causes.isEmpty();
        for (Finding finding : verdict.findings()) {
            if (!(explained && finding.symptom() == Symptom.WRONG_ANSWER)) {
                causes.add(new Cause(finding.symptom().name(), messages.get(causeKey(finding, verdict))));
            }
        }
        String skipped =
                context.students() && verdict.skipped() > 0 ? messages.get("cause.skipped", verdict.skipped()) : "";
        return new Summary(
                causes,
                Stream.of(fault(verdict), skipped)
                        .filter(part -> !part.isEmpty())
                        .collect(joining("; ")));
    }

    /** The mistakes of the first explanation, or else a likely mistake, or else the conditions. */
    private static List<Cause> diagnosed(Verdict verdict, ReportContext context) {
        Messages messages = context.messages();
        DiagnosisText text = DiagnosisText.of(verdict, context);
        if (!text.explanations().isEmpty()) {
            boolean certain =
                    verdict.diagnosis().conclusive() && text.explanations().size() == 1;
            return mistakes(text.explanations().get(0), certain ? "cause.certain" : "cause.perhaps", messages);
        }
        if (text.likelyMistake() != null) {
            return mistakes(text.likelyMistake().explanation(), "cause.likely", messages);
        }
        return verdict.diagnosis().conditions().stream()
                .map(condition -> ConditionText.when(condition, context.locale()))
                .map(when -> new Cause("", messages.get("cause.condition", when)))
                .toList();
    }

    private static List<Cause> mistakes(
            DiagnosisResponse.ExplanationReport explanation, String key, Messages messages) {
        return explanation.mistakes().stream()
                .map(mistake -> new Cause(mistake.id(), messages.get(key, mistake.title()), true))
                .toList();
    }

    private static String causeKey(Finding finding, Verdict verdict) {
        if (finding.hidesTheAnswerOf(verdict)) {
            return "cause.noClearAnswer";
        }
        return finding.example().execution().answerFile() == null ? "cause." + finding.symptom() : "cause.answerFile";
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
