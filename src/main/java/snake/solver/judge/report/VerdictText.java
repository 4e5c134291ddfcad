package snake.solver.judge.report;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.report.StillOpenReport;
import snake.solver.judge.Verdict;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.Symptom;

/** Puts a verdict into words. */
final class VerdictText {
    private final Verdict verdict;
    private final Locale locale;
    private final Messages messages;

    VerdictText(Verdict verdict, Locale locale) {
        this.verdict = verdict;
        this.locale = locale;
        this.messages = Messages.of("solver/judge", locale);
    }

    VerdictReport report() {
        DiagnosisReport diagnosis = DiagnosisText.of(verdict, locale);
        Optional<GradedRun> shown = verdict.counterexample()
                .or(() -> verdict.cases().stream()
                        .filter(run -> verdict.settings().isSingleCase())
                        .findFirst());
        return new VerdictReport(
                verdict.kind(),
                verdict.skipped() == 0
                        ? List.of(headline())
                        : List.of(headline(), messages.get("headline.skipped", verdict.stops(), verdict.skipped())),
                verdict.skipped(),
                verdict.symptoms().stream()
                        .map(observed -> new SymptomText(observed, verdict, messages).report())
                        .toList(),
                isInBrowser() ? UsageReport.NONE : new UsageText(verdict, messages).report(),
                shown.map(this::example).orElse(null),
                diagnosis,
                advice(diagnosis),
                notes(),
                VerdictSummary.of(verdict, diagnosis, locale));
    }

    private String headline() {
        boolean single = verdict.settings().isSingleCase();
        int cases = verdict.cases().size();
        return switch (verdict.kind()) {
            case PASSED, NEEDS_FILE ->
                single
                        ? messages.get(
                                "headline.one." + verdict.kind(),
                                verdict.settings().cases().get(0).endTime())
                        : messages.get("headline." + verdict.kind(), cases);
            case BROWSER_LIMIT -> messages.get(cases == 0 ? "headline.notRun" : "headline.partlyRun", cases);
            case OVER_LIMIT ->
                messages.get(single ? "headline.one.OVER_LIMIT" : "headline.OVER_LIMIT", verdict.failed(), cases);
            case ONLY_EXTRA_OUTPUT ->
                messages.get(verdict.crashed() == 0 ? "headline.onlyPrints" : "headline.onlyPrintsSoFar");
            default -> messages.get(single ? "headline.one.failed" : "headline.failed", verdict.failed(), cases);
        };
    }

    private VerdictReport.Example example(GradedRun run) {
        VerdictKind kind = verdict.kind();
        Long printed = printedAnswer(run);
        return new VerdictReport.Example(
                run.index(),
                messages.get(kind == VerdictKind.WRONG_GAME ? "example.smallest" : "example.input"),
                printed,
                run.symptoms(),
                kind == VerdictKind.ONLY_EXTRA_OUTPUT || kind == VerdictKind.OVER_LIMIT || kind.isPass()
                        ? List.of()
                        : List.of(messages.get("answer.right", run.testCase().endTime()), yourAnswer(run, printed)),
                verdict.secondToShow(run),
                kind != VerdictKind.NOT_PLAYING && kind != VerdictKind.NEEDS_CRLF && kind != VerdictKind.OVER_LIMIT);
    }

    /** Returns the answer to show. After a crash, a number among debug prints is probably not the answer. */
    private static @Nullable Long printedAnswer(GradedRun run) {
        return run.printedRightAnswer() || run.digest().has(RunDigest.Flag.ONLY_A_NUMBER)
                ? run.printed()
                : run.answer();
    }

    private String yourAnswer(GradedRun run, @Nullable Long printed) {
        if (verdict.kind() == VerdictKind.ANSWER_UNCLEAR) {
            return messages.get("answer.unclear");
        }
        if (printed == null) {
            return messages.get("answer.none", run.whyNoAnswer());
        }
        if (run.answer() == null) {
            return messages.get("answer.thenFailed", printed, run.whyNoAnswer());
        }
        boolean despiteFault = run.hasRightAnswer() && run.shows(Symptom.UNDEFINED_BEHAVIOR);
        return messages.get(despiteFault ? "answer.rightDespiteFault" : "answer.yours", printed);
    }

    private List<String> advice(DiagnosisReport diagnosis) {
        if (verdict.kind() != VerdictKind.WRONG_GAME || verdict.isStillSearching()) {
            return List.of();
        }
        if (!diagnosis.explanations().isEmpty() || diagnosis.likelyMistake() != null) {
            StillOpenReport open = diagnosis.stillOpen();
            return open == null ? List.of() : List.of(open.text() + " " + messages.get("advice.searchStopped"));
        }
        return verdict.counterexample()
                .filter(run -> run.shows(Symptom.WRONG_ANSWER) && !run.digest().has(RunDigest.Flag.DEBUG_PRINTS))
                .map(run -> List.of(messages.get("advice.print")))
                .orElse(List.of());
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (verdict.log().withFile()) {
            notes.add(messages.get("note.readsFile"));
        }
        if (verdict.kind().isFailure()
                && !verdict.settings().cases().get(0).game().isContestGame()) {
            notes.add(messages.get("note.outsideContest"));
        }
        if (isInBrowser() && verdict.kind().isPass() && !verdict.settings().isSingleCase()) {
            notes.addAll(new UsageText(verdict, messages).notesOnAPassInTheBrowser());
        }
        verdict.log().all().stream()
                .filter(verdict.log()::hitBrowserLimit)
                .collect(groupingBy(run -> run.digest().ending(), TreeMap::new, Collectors.counting()))
                .forEach((limit, games) -> notes.add(messages.get("limit." + limit, games)));
        return notes;
    }

    private boolean isInBrowser() {
        return verdict.settings().runner() == CheckSettings.Runner.BROWSER;
    }
}
