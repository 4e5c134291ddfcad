package snake.solver.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.Explanation;
import snake.solver.diagnosis.FailureCondition;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.RunLog;
import snake.solver.judge.run.Symptom;

/** All that the runs so far show. {@link VerdictReport} puts it into words. */
public final class Verdict {
    private final VerdictKind kind;
    private final CheckSettings setup;
    private final RunLog log;
    private final CaseResults results;
    private final @Nullable DiagnosisRound search;
    private final List<ObservedSymptom> findings;

    /** There is no search until all the cases have been run. */
    Verdict(VerdictKind kind, CheckSettings setup, RunLog log, CaseResults results, @Nullable DiagnosisRound search) {
        this.kind = kind;
        this.setup = setup;
        this.log = log;
        this.results = results;
        this.search = search;
        this.findings = ObservedSymptom.in(cases(), search == null ? List.of() : search.runs()).stream()
                .filter(finding -> kind != VerdictKind.ANSWER_UNCLEAR || finding.symptom() != Symptom.WRONG_ANSWER)
                .map(this::withConstantAnswerNamed)
                .toList();
    }

    public VerdictKind kind() {
        return kind;
    }

    /** The runs of the cases, without those made while searching. */
    public List<GradedRun> cases() {
        return results.judged();
    }

    /** Those of the cases, and all the others that the verdict may speak of. */
    public List<GradedRun> runs() {
        return log.all();
    }

    /** The cases left out because the program had to be stopped too often. */
    public int skipped() {
        return results.skipped();
    }

    public int passed() {
        return (int) cases().stream().filter(GradedRun::passed).count();
    }

    public int failed() {
        return cases().size() - passed();
    }

    public int crashed() {
        return (int) cases().stream().filter(run -> run.answer() == null).count();
    }

    public List<ObservedSymptom> findings() {
        return findings;
    }

    /** Of the cases and the searched inputs together. */
    public Diagnosis diagnosis() {
        return search == null ? Diagnoser.diagnose(List.of()) : search.diagnosis();
    }

    /** The smallest failing run, if there is one. */
    public Optional<GradedRun> counterexample() {
        if (kind == VerdictKind.WRONG_GAME && search != null) {
            return search.counterexample();
        }
        return findingsToBlame().map(ObservedSymptom::example).findFirst();
    }

    /** Where the answers are right, any other symptom is only an effect of the extra output. */
    public Stream<ObservedSymptom> findingsToBlame() {
        return findings.stream()
                .filter(finding -> kind != VerdictKind.ONLY_EXTRA_OUTPUT || finding.symptom() == Symptom.EXTRA_OUTPUT);
    }

    public CheckSettings setup() {
        return setup;
    }

    public RunLog log() {
        return log;
    }

    public boolean isStillSearching() {
        return kind == VerdictKind.WRONG_GAME
                && search != null
                && !search.nextTrials().isEmpty();
    }

    public int stops() {
        return results.stops();
    }

    public boolean shows(Symptom symptom) {
        return findings.stream().anyMatch(finding -> finding.symptom() == symptom);
    }

    /** Whether every number is right, and only a sanitizer objects. The diagnosis then took its faults for crashes. */
    public boolean hasOnlyFaults() {
        return kind == VerdictKind.WRONG_GAME
                && counterexample().filter(GradedRun::hasRightAnswer).isPresent();
    }

    /** Whether it is output in which no answer can be told, and not just output around one. */
    public boolean hidesTheAnswer(ObservedSymptom finding) {
        return finding.symptom() == Symptom.EXTRA_OUTPUT && kind == VerdictKind.ANSWER_UNCLEAR;
    }

    /** Where the counterexample goes wrong or meets a condition, or else where the first of the two games ends. */
    public long secondThatMatters(GradedRun run) {
        long endTime = run.testCase().endTime();
        if (kind != VerdictKind.WRONG_GAME) {
            return endTime;
        }
        List<Explanation> explanations =
                hasOnlyFaults() ? List.of() : diagnosis().explanations();
        for (Explanation explanation : explanations) {
            if (explanation.firstWrongSecond() != null) {
                return explanation.firstWrongSecond();
            }
        }
        for (FailureCondition condition : diagnosis().conditions()) {
            if (condition.firstSecond() != null && explanations.isEmpty()) {
                return condition.firstSecond();
            }
        }
        Long answer = run.answer();
        return explanations.isEmpty() && answer != null && answer > 0 ? Math.min(answer, endTime) : endTime;
    }

    private ObservedSymptom withConstantAnswerNamed(ObservedSymptom finding) {
        return kind == VerdictKind.NOT_PLAYING && finding.symptom() == Symptom.WRONG_ANSWER
                ? new ObservedSymptom(Symptom.SAME_ANSWER, cases().size(), finding.example(), false)
                : finding;
    }
}
