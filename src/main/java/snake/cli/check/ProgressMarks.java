package snake.cli.check;

import java.util.HashSet;
import java.util.Set;
import snake.cli.check.runner.ProgressListener;
import snake.cli.support.Terminal;
import snake.solver.judge.Verdict;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.testcase.TestCase;

/** Prints a mark for each case. The marks go to standard error, so that the report alone can be piped. */
final class ProgressMarks implements ProgressListener {
    private static final int MARKS_PER_LINE = 40;

    private final Terminal terminal;
    private final int total;
    private final Set<TestCase> marked = new HashSet<>();
    private boolean runningCases;
    private boolean searching;

    ProgressMarks(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = total;
    }

    @Override
    public void onCompile() {
        terminal.err().println(terminal.messages().get("progress.compiling"));
    }

    @Override
    public void onVerdict(Verdict verdict) {
        if (searching) {
            terminal.err().print(verdict.isFinal() ? System.lineSeparator() : ".");
            return;
        }
        runningCases = allAre(Purpose.CASE, verdict);
        searching = allAre(Purpose.SEARCH, verdict);
        if (runningCases || searching || verdict.isFinal()) {
            // The first few cases get their marks only now, because it was not known before which of their runs count.
            verdict.cases().forEach(run -> mark(run.testCase(), run.passed()));
        }
        if (searching || verdict.isFinal()) {
            endLine();
        }
        if (searching) {
            terminal.err().print(terminal.messages().get("progress.searching"));
        }
    }

    @Override
    public void onRun(TestCase testCase, boolean passed) {
        if (runningCases) {
            mark(testCase, passed);
        }
    }

    private static boolean allAre(Purpose purpose, Verdict verdict) {
        return !verdict.isFinal() && verdict.nextRuns().stream().allMatch(plan -> plan.purpose() == purpose);
    }

    private void mark(TestCase testCase, boolean passed) {
        if (marked.contains(testCase)) {
            return;
        }
        if (!marked.isEmpty() && marked.size() % MARKS_PER_LINE == 0) {
            endLine();
        }
        marked.add(testCase);
        terminal.err().print(passed ? '.' : 'x');
    }

    private void endLine() {
        terminal.err().println(" " + marked.size() + "/" + total);
    }
}
