package snake.cli.output;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import snake.cli.judge.Finding;
import snake.cli.judge.Symptom;
import snake.cli.judge.Verdict;
import snake.cli.process.Execution;
import snake.cli.process.ProcessRunner;
import snake.i18n.Messages;

/**
 * A finding in words.
 *
 * @param sentences what happened, and then any hints
 * @param output the lines of the program's own that show it; may be empty
 */
record FindingText(List<String> sentences, String output) {
    static FindingText of(Finding finding, Verdict verdict, ReportContext context) {
        Messages messages = context.messages();
        Symptom symptom = finding.symptom();
        Execution execution = finding.example().execution();
        String where = context.singleCase()
                ? messages.get("cases.given")
                : messages.get(
                        finding.cases() == 1 ? "cases.one" : "cases.many",
                        finding.cases(),
                        Excerpt.ofLine(finding.example().testCase().name()));
        List<String> sentences = new ArrayList<>();
        boolean unclear = finding.hidesTheAnswerOf(verdict);
        sentences.add(messages.get(
                unclear ? "symptom.noClearAnswer" : "symptom." + symptom, where, figure(finding, context)));
        if (symptom == Symptom.CRASH) {
            ExitCodeText.messageKeys(execution.exitCode(), context).forEach(key -> sentences.add(messages.get(key)));
        }
        List<String> hints = Hints.aboutInputAndOutput(finding, verdict, context);
        sentences.addAll(hints);
        if (symptom == Symptom.EXTRA_OUTPUT && hints.isEmpty()) {
            sentences.add(messages.get("hint.extraOutput"));
        }
        if (Hints.pointsToGameLength(finding, verdict, context)) {
            sentences.add(messages.get("hint.longGamesOnly"));
        }
        return new FindingText(sentences, evidence(symptom, execution));
    }

    private static String figure(Finding finding, ReportContext context) {
        return switch (finding.symptom()) {
            case SAME_ANSWER -> String.valueOf(finding.example().answer());
            case CRASH -> ExitCodeText.number(finding.example().execution().exitCode());
            case TIME_LIMIT ->
                BigDecimal.valueOf(context.timeLimit().toMillis(), 3)
                        .stripTrailingZeros()
                        .toPlainString();
            case MEMORY_LIMIT -> String.valueOf(ProcessRunner.MEMORY_LIMIT_MIB);
            case ENDLESS_OUTPUT -> String.valueOf(ProcessRunner.OUTPUT_LIMIT_MIB);
            case WRONG_ANSWER, UNDEFINED_BEHAVIOR, NO_NUMBER, EXTRA_OUTPUT -> "";
        };
    }

    private static String evidence(Symptom symptom, Execution execution) {
        String trace = ErrorOutput.of(execution).trace();
        if (symptom == Symptom.CRASH && !trace.isEmpty()) {
            return trace;
        }
        return Excerpt.of(
                switch (symptom) {
                    case SAME_ANSWER, WRONG_ANSWER -> "";
                    case UNDEFINED_BEHAVIOR -> Objects.requireNonNullElse(execution.sanitizerReport(), "");
                    case EXTRA_OUTPUT, ENDLESS_OUTPUT -> execution.output();
                    case CRASH, NO_NUMBER, MEMORY_LIMIT, TIME_LIMIT ->
                        execution.errors().isBlank() ? execution.output() : execution.errors();
                });
    }
}
