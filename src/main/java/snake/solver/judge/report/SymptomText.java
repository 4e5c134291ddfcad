package snake.solver.judge.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snake.core.i18n.Messages;
import snake.solver.judge.ObservedSymptom;
import snake.solver.judge.Verdict;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunDigest.Flag;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.Symptom;

/** Puts one observed symptom into words. It adds a hint only on evidence, since a wrong hint is worse than none. */
final class SymptomText {
    private final ObservedSymptom observed;
    private final RunDigest digest;
    private final Verdict verdict;
    private final CheckSettings settings;
    private final Messages messages;

    SymptomText(ObservedSymptom observed, Verdict verdict, Messages messages) {
        this.observed = observed;
        this.digest = observed.example().digest();
        this.verdict = verdict;
        this.settings = verdict.settings();
        this.messages = messages;
    }

    VerdictReport.SymptomReport report() {
        String name = observed.example().testCase().name();
        String where = settings.isSingleCase()
                ? messages.get("where.given")
                : messages.get(observed.cases() == 1 ? "where.one" : "where.many", observed.cases(), name);
        List<String> sentences = new ArrayList<>(List.of(whatHappened(where)));
        if (verdict.kind() == VerdictKind.NEEDS_CRLF
                && observed.equals(verdict.symptoms().get(0))) {
            sentences.add(messages.get("hint.crlf"));
        }
        if (observed.symptom() == Symptom.TIME_LIMIT && !observed.isExcess()) {
            new UsageText(verdict, messages).stopAndLimit(observed.example()).ifPresent(sentences::add);
        }
        if (observed.symptom() == Symptom.TIME_LIMIT && verdict.cases().stream().anyMatch(GradedRun::stoppedEarly)) {
            sentences.add(messages.get("hint.stoppedSooner"));
        }
        hintKeys().forEach(hint -> sentences.add(messages.get(hint)));
        if (pointsToGameLength()) {
            sentences.add(messages.get(observed.isExcess() ? "hint.slowOnLongGames" : "hint.longGamesOnly"));
        }
        return new VerdictReport.SymptomReport(
                observed.symptom(),
                observed.cases(),
                name,
                observed.example().index(),
                observed.longGamesOnly(),
                sentences);
    }

    private String whatHappened(String where) {
        if (observed.isExcess()) {
            return new UsageText(verdict, messages).excess(observed.symptom(), observed.example(), where);
        }
        String key = verdict.hidesTheAnswer(observed) ? "symptom.noClearAnswer" : "symptom." + observed.symptom();
        return messages.get(key, where, figure());
    }

    private String figure() {
        return switch (observed.symptom()) {
            case SAME_ANSWER -> String.valueOf(observed.example().answer());
            case CRASH -> ExitCodeText.number(digest.exitCode());
            case TIME_LIMIT -> Figures.seconds(settings.timeLimit()).toString();
            case MEMORY_LIMIT -> String.valueOf(settings.limits().stopMemoryMib());
            case ENDLESS_OUTPUT -> String.valueOf(CheckSettings.OUTPUT_LIMIT_MIB);
            case WRONG_ANSWER, UNDEFINED_BEHAVIOR, NO_NUMBER, EXTRA_OUTPUT -> "";
        };
    }

    private List<String> hintKeys() {
        return switch (observed.symptom()) {
            case SAME_ANSWER -> optionHint("hint.inputFile");
            case CRASH -> crashHints();
            case NO_NUMBER -> digest.has(Flag.ANSWER_IN_A_FILE) ? List.of("hint.answerFile") : List.of();
            case TIME_LIMIT -> timeLimitHints();
            case EXTRA_OUTPUT -> List.of(extraOutputHint());
            case WRONG_ANSWER, UNDEFINED_BEHAVIOR, MEMORY_LIMIT, ENDLESS_OUTPUT -> List.of();
        };
    }

    private List<String> timeLimitHints() {
        if (digest.has(Flag.LONG_ERROR_OUTPUT)) {
            return List.of("hint.slowPrints");
        }
        return observed.isExcess() ? List.of() : optionHint("hint.timeLimit");
    }

    private List<String> crashHints() {
        if (digest.ending() == RunEnding.OUT_OF_STACK) {
            return List.of("hint.endlessRecursion");
        }
        if (digest.has(Flag.MISSED_A_FILE)) {
            return Stream.concat(Stream.of("hint.missingFile"), optionHint("hint.inputFile").stream())
                    .toList();
        }
        return ExitCodeText.messageKeys(digest.exitCode(), settings);
    }

    private String extraOutputHint() {
        if (digest.has(Flag.BYTE_ORDER_MARK)) {
            return "hint.byteOrderMark";
        }
        return digest.has(Flag.COLOUR_CODES) ? "hint.colour" : "hint.extraOutput";
    }

    /** Returns a hint about a command-line option. In the browser there are no options, so it returns no hint. */
    private List<String> optionHint(String key) {
        return settings.runner() == CheckSettings.Runner.BROWSER ? List.of() : List.of(key);
    }

    /**
     * Returns whether to suggest deep recursion or a short array. That is not done if a named mistake explains the
     * wrong answers, or if debug prints explain the timeouts.
     */
    private boolean pointsToGameLength() {
        if (!observed.longGamesOnly() || settings.isSingleCase()) {
            return false;
        }
        return switch (observed.symptom()) {
            case CRASH, NO_NUMBER -> true;
            case WRONG_ANSWER -> verdict.diagnosis().explanations().isEmpty();
            case TIME_LIMIT -> !verdict.shows(Symptom.EXTRA_OUTPUT) && !digest.has(Flag.LONG_ERROR_OUTPUT);
            case SAME_ANSWER, UNDEFINED_BEHAVIOR, MEMORY_LIMIT, ENDLESS_OUTPUT, EXTRA_OUTPUT -> false;
        };
    }
}
