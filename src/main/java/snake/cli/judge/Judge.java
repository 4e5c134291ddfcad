package snake.cli.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snake.cli.judge.Verdict.Kind;
import snake.cli.process.Cores;
import snake.cli.process.Execution.Ending;
import snake.cli.process.Program;
import snake.diagnosis.Diagnosis;
import snake.testcase.TestCase;

/** Runs a program on the cases, tells a wrong game from trouble with input or output, and diagnoses the former. */
public final class Judge {
    /** Once a program has had to be stopped this often, the remaining cases are skipped. */
    public static final int MOST_STOPS = 3;

    /** A program that always prints this or less may be dying at once, in a game that it did read. */
    private static final long EARLY_DEATH = 2;

    private final CaseRunner runner;
    private final Cores cores;
    private final Progress progress;
    private final List<Run> runs = new ArrayList<>();
    private boolean printsExtra;
    private int stops;

    public Judge(Program program, Duration timeLimit, Cores cores, Progress progress) {
        this.runner = new CaseRunner(program, timeLimit, cores);
        this.cores = cores;
        this.progress = progress;
    }

    /** Runs the cases and then, if any shows a wrong game, the inputs that the diagnosis asks for. */
    public Verdict judge(List<TestCase> cases) {
        return judge(cases, true);
    }

    /** Runs these cases and no other. */
    public Verdict judgeOnly(List<TestCase> cases) {
        return judge(cases, false);
    }

    private Verdict judge(List<TestCase> cases, boolean mayRunOthers) {
        runner.run(cases, this::record);
        progress.casesDone();
        // In one output, any position may hold the right number by chance.
        AnswerPosition position = cases.size() > 1 ? AnswerPosition.bestFor(runs) : AnswerPosition.USUAL;
        runner.readAnswersAt(position);
        runs.replaceAll(run -> Run.of(run.testCase(), run.execution(), position));

        Search search = new Search(runner, runs, cores);
        Kind kind = classify(search.diagnosis(), mayRunOthers);
        if (kind == Kind.WRONG_GAME) {
            search.run(progress);
        }
        List<Finding> findings = findings(kind, search.searched());
        Run counterexample = search.counterexample()
                .filter(run -> kind == Kind.WRONG_GAME)
                .or(() -> example(kind, findings))
                .orElse(null);
        return new Verdict(
                kind, List.copyOf(runs), cases.size() - runs.size(), findings, search.diagnosis(), counterexample);
    }

    private boolean record(Run run) {
        runs.add(run);
        progress.caseRun(run.passed());
        printsExtra |= run.shows(Symptom.EXTRA_OUTPUT);
        if (run.execution().ending() != Ending.EXITED && !(printsExtra && Attempts.isFloodOnALargeGame(run))) {
            stops++;
        }
        return stops < MOST_STOPS;
    }

    private Kind classify(Diagnosis diagnosis, boolean mayRunOthers) {
        if (runs.stream().allMatch(Run::passed)) {
            return Kind.PASSED;
        }
        if (diagnosis.allPassed()) {
            return Kind.ONLY_EXTRA_OUTPUT;
        }
        if (!mayRunOthers) {
            return answerIsUnclear() ? Kind.ANSWER_UNCLEAR : Kind.UNDIAGNOSED;
        }
        if (needsCrlf()) {
            return Kind.NEEDS_CRLF;
        }
        if (runs.stream().allMatch(run -> run.answer() == null) || ignoresInput()) {
            return Kind.NOT_PLAYING;
        }
        return answerIsUnclear() && !isExplained(diagnosis) ? Kind.ANSWER_UNCLEAR : Kind.WRONG_GAME;
    }

    /** Whether most cases fail, and the first and last of them are right once their lines end as on Windows. */
    private boolean needsCrlf() {
        List<Run> wrong = runs.stream().filter(run -> !run.hasRightAnswer()).toList();
        return 2 * wrong.size() > runs.size()
                && !runner.hangs()
                && Stream.of(wrong.get(0), wrong.get(wrong.size() - 1))
                        .map(Run::testCase)
                        .allMatch(testCase -> runner.runVariant(
                                        testCase, testCase.input().replace("\n", "\r\n"))
                                .hasRightAnswer());
    }

    private boolean ignoresInput() {
        Run first = runs.get(0);
        String output = first.execution().output();
        return first.answer() != null
                && runs.stream().allMatch(run -> run.execution().output().equals(output))
                && (first.answer() > EARLY_DEATH || runner.leavesUnread(first.testCase()))
                && runner.runVariant(first.testCase(), "\n")
                        .execution()
                        .output()
                        .equals(output);
    }

    /** A number among debug prints is taken for the answer if it is mostly right, or stands out. */
    private boolean answerIsUnclear() {
        List<Run> answered = runs.stream().filter(run -> run.answer() != null).toList();
        return 2 * answered.stream().filter(Run::hasRightAnswer).count() < answered.size()
                && answered.stream()
                        .filter(run -> !run.hasRightAnswer())
                        .allMatch(run -> run.shows(Symptom.EXTRA_OUTPUT))
                && !answered.stream()
                        .allMatch(
                                run -> AnswerPosition.standsOut(run.execution().output()));
    }

    /** One number that never changes fits a mistake too, but it may as well be a debug print. */
    private boolean isExplained(Diagnosis diagnosis) {
        return !diagnosis.explanations().isEmpty()
                && runs.stream().map(Run::answer).distinct().count() > 1;
    }

    private List<Finding> findings(Kind kind, List<Run> searched) {
        List<Run> wrong = Finding.showing(Symptom.WRONG_ANSWER, runs);
        if (kind == Kind.NOT_PLAYING && !wrong.isEmpty()) {
            return List.of(new Finding(Symptom.SAME_ANSWER, runs.size(), wrong.get(0), false));
        }
        return Finding.in(runs, Stream.concat(runs.stream(), searched.stream()).toList()).stream()
                .filter(finding -> !(kind == Kind.ANSWER_UNCLEAR && finding.symptom() == Symptom.WRONG_ANSWER))
                .toList();
    }

    private static Optional<Run> example(Kind kind, List<Finding> findings) {
        return findings.stream()
                .filter(finding -> kind != Kind.ONLY_EXTRA_OUTPUT || finding.symptom() == Symptom.EXTRA_OUTPUT)
                .map(Finding::example)
                .findFirst();
    }
}
