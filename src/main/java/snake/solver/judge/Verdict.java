package snake.solver.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.Explanation;
import snake.solver.diagnosis.FailureCondition;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.RunLog;
import snake.solver.judge.run.Symptom;

/**
 * A verdict holds what the runs so far show about a program, and which runs the judge wants next. It is provisional
 * until it asks for no more runs.
 */
public final class Verdict {
    private final VerdictKind kind;
    private final CheckSettings settings;
    private final RunLog log;
    private final CaseResults results;
    private final @Nullable DiagnosisRound round;
    private final List<PlannedRun> nextRuns;
    private final List<ObservedSymptom> symptoms;

    /** The diagnosis round is null until all the cases have been run. */
    Verdict(
            VerdictKind kind,
            CheckSettings settings,
            RunLog log,
            CaseResults results,
            @Nullable DiagnosisRound round,
            List<PlannedRun> nextRuns) {
        this.kind = kind;
        this.settings = settings;
        this.log = log;
        this.results = results;
        this.round = round;
        this.nextRuns = nextRuns;
        this.symptoms = ObservedSymptom.in(cases(), round == null ? List.of() : round.runs()).stream()
                .filter(observed -> kind != VerdictKind.ANSWER_UNCLEAR || observed.symptom() != Symptom.WRONG_ANSWER)
                .map(this::withConstantAnswerNamed)
                .toList();
    }

    public VerdictKind kind() {
        return kind;
    }

    /** Returns the runs that the caller should make next, in this order. */
    public List<PlannedRun> nextRuns() {
        return nextRuns;
    }

    /** Returns how many of the next runs may be stopped at a limit before the caller drops the rest and asks again. */
    public int stopsAllowed() {
        // The first hang changes the time limits, so the judge must hear of it at once.
        return log.hangs() ? Math.max(1, round == null ? results.stopsLeft() : round.stopsLeft()) : 1;
    }

    public boolean isFinal() {
        return nextRuns.isEmpty();
    }

    /** Returns whether the verdict is final, or is a failure that further runs cannot turn into a pass. */
    public boolean isWorthShowing() {
        if (isFinal() || kind == VerdictKind.WRONG_GAME) {
            return true;
        }
        // A failure is not certain while an input file is still to be tried. Nor is it among debug prints, where the
        // answer is located only after all the cases.
        return failed() > 0 && nextRuns.get(0).withFile() == log.withFile() && !shows(Symptom.EXTRA_OUTPUT);
    }

    /** Returns the runs of the test cases, without the runs that the diagnosis asked for. */
    public List<GradedRun> cases() {
        return results.judged();
    }

    /** Returns the runs of the test cases, and all the other runs that a report may refer to. */
    public List<GradedRun> runs() {
        return log.all();
    }

    /** Returns how many cases were left out because the program had to be stopped too often. */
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

    public List<ObservedSymptom> symptoms() {
        return symptoms;
    }

    /** Returns the diagnosis of the test cases and the searched games together. */
    public Diagnosis diagnosis() {
        return round == null ? Diagnoser.diagnose(List.of()) : round.diagnosis();
    }

    /**
     * Returns the failing run to show: the diagnosis's choice for a wrong game, or else the first symptom's example.
     */
    public Optional<GradedRun> counterexample() {
        if (kind == VerdictKind.WRONG_GAME && round != null) {
            return round.counterexample();
        }
        return symptomsToBlame().map(ObservedSymptom::example).findFirst();
    }

    /** Returns the symptoms to report as causes. If the answers are right, extra output explains all the others. */
    public Stream<ObservedSymptom> symptomsToBlame() {
        return symptoms.stream()
                .filter(observed ->
                        kind != VerdictKind.ONLY_EXTRA_OUTPUT || observed.symptom() == Symptom.EXTRA_OUTPUT);
    }

    public CheckSettings settings() {
        return settings;
    }

    public RunLog log() {
        return log;
    }

    public boolean isStillSearching() {
        return kind == VerdictKind.WRONG_GAME
                && round != null
                && !round.nextRuns().isEmpty();
    }

    public int stops() {
        return results.stops();
    }

    public boolean shows(Symptom symptom) {
        return symptoms.stream().anyMatch(observed -> observed.symptom() == symptom);
    }

    /**
     * Returns whether the program fails only where a sanitizer objects. The diagnosis then took all those runs for
     * crashes, whatever they printed.
     */
    public boolean followsTheSanitizer() {
        return kind == VerdictKind.WRONG_GAME && round != null && round.followsTheSanitizer();
    }

    /** Returns the runs that the diagnosis saw without an answer. */
    public List<GradedRun> unansweredRuns() {
        return round == null
                ? List.of()
                : round.runs().stream().filter(run -> run.answer() == null).toList();
    }

    /** Returns whether this symptom is extra output in which no answer can be told at all. */
    public boolean hidesTheAnswer(ObservedSymptom observed) {
        return observed.symptom() == Symptom.EXTRA_OUTPUT && kind == VerdictKind.ANSWER_UNCLEAR;
    }

    /**
     * Returns the second to show: where the game first goes wrong, or else where a condition first holds, or else where
     * the program's game or the right game ends.
     */
    public long secondToShow(GradedRun run) {
        long endTime = run.testCase().endTime();
        if (kind != VerdictKind.WRONG_GAME) {
            return endTime;
        }
        List<Explanation> explanations =
                followsTheSanitizer() ? List.of() : diagnosis().explanations();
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

    private ObservedSymptom withConstantAnswerNamed(ObservedSymptom observed) {
        return kind == VerdictKind.NOT_PLAYING && observed.symptom() == Symptom.WRONG_ANSWER
                ? new ObservedSymptom(Symptom.SAME_ANSWER, cases().size(), observed.example(), false)
                : observed;
    }
}
