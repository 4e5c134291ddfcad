package snake.solver.judge.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.FailureCondition;
import snake.solver.diagnosis.report.ConditionText;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.report.DiagnosisReport.Counterexample;
import snake.solver.diagnosis.report.DiagnosisReport.ExplanationReport;
import snake.solver.diagnosis.report.LikelyMistakeReport;
import snake.solver.judge.ObservedSymptom;
import snake.solver.judge.Verdict;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.Symptom;
import snake.solver.testcase.TestCase;

/**
 * Sums a verdict up for one row of a table of programs.
 *
 * @param causes what is wrong, worded alike for all programs that share it; empty if the program passed
 * @param codes the codes of the causes, or those of the example's symptoms if no cause has a code
 * @param remark a remark that applies only to this program
 * @param example a failing input that shows the causes
 * @param rightAnswers how many cases got the right number, whatever else was printed and however the run ended
 */
public record VerdictSummary(
        List<Cause> causes,
        String codes,
        String remark,
        @Nullable Counterexample example,
        int rightAnswers) {
    /** A cause is a mistake, a symptom or a condition. A condition has an empty code. */
    public record Cause(String code, String text, Kind kind) {

        public enum Kind {
            MISTAKE,
            /** The program ended by itself over a limit on time or memory. */
            EXCESS,
            OTHER
        }
    }

    static VerdictSummary of(Verdict verdict, DiagnosisReport diagnosis, Locale locale) {
        GradedRun smallest = verdict.counterexample().orElse(null);
        int rightAnswers = (int)
                verdict.cases().stream().filter(GradedRun::printedRightAnswer).count();
        if (smallest == null) {
            return new VerdictSummary(List.of(), "", "", null, rightAnswers);
        }
        Messages messages = Messages.of("solver/judge", locale);
        List<Cause> causes = mistakes(diagnosis, messages);
        GradedRun example = smallest;
        // The line that a sanitizer names says more than a condition would.
        if (causes.isEmpty() && diagnosis.conditions() != null && !verdict.followsTheSanitizer()) {
            List<FailureCondition> conditions = verdict.diagnosis().conditions();
            causes = conditions.stream()
                    .map(condition -> causeText(condition, messages, locale))
                    .map(text -> new Cause("", text, Cause.Kind.OTHER))
                    .toList();
            if (conditions.stream().noneMatch(FailureCondition::includesCounterexample)) {
                example = verdict.log()
                        .find(Purpose.SEARCH, TestCase.of("", conditions.get(0).smallestFailure()))
                        .orElseThrow();
            }
        }
        causes = withSymptoms(causes, verdict, messages);
        return new VerdictSummary(
                causes,
                codes(causes, example),
                remark(verdict, messages),
                DiagnosisText.counterexample(example),
                rightAnswers);
    }

    /**
     * Returns one cause for each bug. An excess is a bug of its own. Without a named mistake, all the other causes may
     * come from a single bug.
     */
    public List<Cause> bugs() {
        List<Cause> mistakes = causesOf(Cause.Kind.MISTAKE).toList();
        return Stream.concat(
                        mistakes.isEmpty() ? causesOf(Cause.Kind.OTHER).limit(1) : mistakes.stream(),
                        causesOf(Cause.Kind.EXCESS))
                .toList();
    }

    private Stream<Cause> causesOf(Cause.Kind kind) {
        return causes.stream().filter(cause -> cause.kind() == kind);
    }

    private static String causeText(FailureCondition condition, Messages messages, Locale locale) {
        return condition.hasOneAnswerOnly()
                ? messages.get(
                        "cause.oneAnswer",
                        requireNonNull(condition.wrongAnswers()).number())
                : messages.get("cause.condition", ConditionText.when(condition, locale));
    }

    /** Returns the mistakes of the first explanation or, if there is none, the likely mistake. */
    private static List<Cause> mistakes(DiagnosisReport diagnosis, Messages messages) {
        List<ExplanationReport> explanations = diagnosis.explanations();
        if (!explanations.isEmpty()) {
            boolean certain = diagnosis.conclusive() && explanations.size() == 1;
            return mistakes(explanations.get(0), certain ? "cause.certain" : "cause.perhaps", messages);
        }
        LikelyMistakeReport likely = diagnosis.likelyMistake();
        return likely == null ? List.of() : mistakes(likely.explanation(), "cause.likely", messages);
    }

    private static List<Cause> mistakes(ExplanationReport explanation, String key, Messages messages) {
        return explanation.mistakes().stream()
                .map(mistake -> new Cause(mistake.id(), messages.get(key, mistake.title()), Cause.Kind.MISTAKE))
                .toList();
    }

    private static List<Cause> withSymptoms(List<Cause> diagnosed, Verdict verdict, Messages messages) {
        if (verdict.kind() == VerdictKind.NEEDS_CRLF) {
            return List.of(new Cause("", messages.get("cause.crlf"), Cause.Kind.OTHER));
        }
        Stream<Cause> symptoms = verdict.symptomsToBlame()
                .filter(observed -> diagnosed.isEmpty() || observed.symptom() != Symptom.WRONG_ANSWER)
                .map(observed -> new Cause(
                        observed.symptom().name(),
                        messages.get(causeKey(observed, verdict)),
                        observed.isExcess() ? Cause.Kind.EXCESS : Cause.Kind.OTHER));
        return Stream.concat(diagnosed.stream(), symptoms).toList();
    }

    private static String causeKey(ObservedSymptom observed, Verdict verdict) {
        if (verdict.hidesTheAnswer(observed)) {
            return "cause.noClearAnswer";
        }
        if (observed.isExcess()) {
            return "cause.excess." + observed.symptom();
        }
        boolean inFile = observed.example().digest().has(RunDigest.Flag.ANSWER_IN_A_FILE);
        return inFile ? "cause.answerFile" : "cause." + observed.symptom();
    }

    private static String codes(List<Cause> causes, GradedRun example) {
        String codes =
                causes.stream().map(Cause::code).filter(code -> !code.isEmpty()).collect(joining(" "));
        return codes.isEmpty() ? example.symptoms().stream().map(Symptom::name).collect(joining(" ")) : codes;
    }

    private static String remark(Verdict verdict, Messages messages) {
        if (verdict.skipped() > 0) {
            return messages.get("cause.skipped", verdict.stops(), verdict.skipped());
        }
        boolean answersAreRight = verdict.kind() == VerdictKind.ONLY_EXTRA_OUTPUT
                || verdict.cases().stream().allMatch(GradedRun::printedRightAnswer);
        return Stream.concat(
                        new UsageText(verdict, messages).briefExcesses(),
                        answersAreRight ? Stream.of(messages.get("cause.answersRight")) : Stream.empty())
                .collect(joining("; "));
    }
}
