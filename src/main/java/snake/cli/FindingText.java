package snake.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import snake.cli.process.Execution;
import snake.cli.process.ExternalProgram;
import snake.cli.verdict.Finding;
import snake.cli.verdict.Symptom;
import snake.cli.verdict.Verdict;
import snake.messages.Messages;

/**
 * A finding in words.
 *
 * @param sentences what happened, and then any hints
 * @param output the lines of the program's own that show it; may be empty
 */
record FindingText(List<String> sentences, String output) {
    /** A process that a signal ended has the exit code 128 plus the signal's number. */
    private static final Map<Integer, String> SIGNALS =
            Map.of(134, "abort", 136, "arithmetic", 137, "kill", 139, "segv");

    static FindingText of(Finding finding, Verdict verdict, CheckOptions options, Messages messages) {
        Symptom symptom = finding.symptom();
        Execution execution = finding.example().execution();
        List<String> sentences = new ArrayList<>();
        sentences.add(messages.get(
                "symptom." + symptom,
                messages.get(finding.cases() == 1 ? "cases.one" : "cases.many", finding.cases()),
                finding.example().testCase().name(),
                figure(finding, options)));
        if (symptom == Symptom.CRASH && SIGNALS.containsKey(execution.exitCode())) {
            sentences.add(messages.get("signal." + SIGNALS.get(execution.exitCode())));
        }
        if (finding.longGamesOnly()) {
            sentences.add(messages.get("hint.longGamesOnly"));
        }
        boolean neverAnswered = verdict.diagnosis().passed() == 0
                && verdict.diagnosis().crashed() == verdict.diagnosis().failed();
        if (symptom == Symptom.SAME_ANSWER || (neverAnswered && symptom != Symptom.ENDLESS_OUTPUT)) {
            sentences.add(messages.get(options.inputFile == null ? "hint.inputFile" : "hint.otherInputFile"));
        }
        return new FindingText(sentences, Excerpt.of(evidence(symptom, execution)));
    }

    private static String figure(Finding finding, CheckOptions options) {
        return switch (finding.symptom()) {
            case SAME_ANSWER -> String.valueOf(finding.example().attempt().answer());
            case CRASH -> String.valueOf(finding.example().execution().exitCode());
            case TIME_LIMIT ->
                BigDecimal.valueOf(options.timeLimitSeconds)
                        .stripTrailingZeros()
                        .toPlainString();
            case ENDLESS_OUTPUT -> String.valueOf(ExternalProgram.OUTPUT_LIMIT_MIB);
            case WRONG_ANSWER, NO_NUMBER, EXTRA_OUTPUT -> "";
        };
    }

    private static String evidence(Symptom symptom, Execution execution) {
        return switch (symptom) {
            case SAME_ANSWER, WRONG_ANSWER -> "";
            case EXTRA_OUTPUT, ENDLESS_OUTPUT -> execution.output();
            case CRASH, NO_NUMBER, TIME_LIMIT -> execution.errors().isBlank() ? execution.output() : execution.errors();
        };
    }
}
