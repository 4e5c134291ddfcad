package snake.cli.output;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snake.cli.judge.Finding;
import snake.cli.judge.Symptom;
import snake.cli.judge.Verdict;
import snake.cli.process.EscapeCodes;
import snake.cli.process.Execution;
import snake.cli.process.FileEvidence;
import snake.i18n.Messages;

/** The likely causes of a finding. Each is given only on evidence, since a wrong hint is worse than none. */
final class Hints {
    /** More error output than this from a run that timed out is printing, which is slow. */
    private static final int CHATTY = 8000;

    private Hints() {}

    /** The causes that lie in how the program reads and prints, and not in how it plays. */
    static List<String> aboutInputAndOutput(Finding finding, Verdict verdict, ReportContext context) {
        Messages messages = context.messages();
        Symptom symptom = finding.symptom();
        Execution execution = finding.example().execution();
        Path inputFile = context.inputFile();
        List<String> hints = new ArrayList<>();
        if (verdict.kind() == Verdict.Kind.NEEDS_CRLF
                && finding.equals(verdict.findings().get(0))) {
            hints.add(messages.get("hint.crlf"));
        }
        if (symptom == Symptom.CRASH) {
            FileEvidence.missingFile(execution)
                    .ifPresent(name -> hints.add(messages.get(
                            liesInMissingFolder(name) ? "hint.missingFolder" : "hint.missingFile",
                            Excerpt.ofLine(name))));
        }
        if (symptom == Symptom.TIME_LIMIT && execution.errors().length() > CHATTY) {
            hints.add(messages.get("hint.slowPrints"));
        }
        if (symptom == Symptom.SAME_ANSWER) {
            hints.add(messages.get(inputFile == null ? "hint.inputFile" : "hint.otherInputFile"));
        }
        if (symptom == Symptom.NO_NUMBER && execution.answerFile() != null) {
            hints.add(messages.get("hint.answerFile", Excerpt.ofLine(execution.answerFile())));
        }
        if (symptom == Symptom.EXTRA_OUTPUT && execution.output().contains("\uFEFF")) {
            hints.add(messages.get("hint.byteOrderMark"));
        }
        if (symptom == Symptom.EXTRA_OUTPUT && EscapeCodes.occurIn(execution.output())) {
            hints.add(messages.get("hint.colour"));
        }
        return hints;
    }

    /** As a path from a student's machine does on a teacher's, where {@code --input-file} alone would fail. */
    private static boolean liesInMissingFolder(String name) {
        File folder = new File(name).getParentFile();
        return folder != null && folder.isAbsolute() && !folder.isDirectory();
    }

    /** Recursion and short arrays are not suggested where prints, or a named mistake, account for the failure. */
    static boolean pointsToGameLength(Finding finding, Verdict verdict, ReportContext context) {
        if (!finding.longGamesOnly() || context.singleCase()) {
            return false;
        }
        return switch (finding.symptom()) {
            case CRASH, NO_NUMBER -> true;
            case WRONG_ANSWER -> verdict.diagnosis().explanations().isEmpty();
            case TIME_LIMIT ->
                !verdict.shows(Symptom.EXTRA_OUTPUT)
                        && finding.example().execution().errors().length() <= CHATTY;
            case SAME_ANSWER, UNDEFINED_BEHAVIOR, MEMORY_LIMIT, ENDLESS_OUTPUT, EXTRA_OUTPUT -> false;
        };
    }
}
