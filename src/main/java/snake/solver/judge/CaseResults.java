package snake.solver.judge;

import java.util.ArrayList;
import java.util.List;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.RunLog;
import snake.solver.testcase.TestCase;

/** Goes through the test cases in order, and sorts them into those that are judged, still to be run, or skipped. */
final class CaseResults {
    /** Once a program has had to be stopped this often, the remaining cases are skipped. */
    static final int MAX_STOPS = 3;

    private final List<GradedRun> judged = new ArrayList<>();
    private final List<GradedRun> stoppedEarly = new ArrayList<>();
    private final List<TestCase> waiting = new ArrayList<>();
    private int stops;
    private int skipped;

    CaseResults(List<TestCase> cases, RunLog log) {
        for (TestCase testCase : cases) {
            GradedRun run = waiting.isEmpty() ? log.find(Purpose.CASE, testCase).orElse(null) : null;
            if (stops == MAX_STOPS) {
                skipped++;
            } else if (run == null) {
                waiting.add(testCase);
            } else if (!log.hitBrowserLimit(run)) {
                stops += log.wasStopped(run) ? 1 : 0;
                (run.stoppedEarly() ? stoppedEarly : judged).add(run);
            }
        }
    }

    /**
     * Returns the runs that count towards the verdict. Runs that hit a browser's limit or were stopped early do not.
     */
    List<GradedRun> judged() {
        return judged;
    }

    List<GradedRun> stoppedEarly() {
        return stoppedEarly;
    }

    List<TestCase> waiting() {
        return waiting;
    }

    /** Returns how many cases get no verdict because the program had to be stopped. */
    int skipped() {
        return skipped + stoppedEarly.size();
    }

    int stops() {
        return stops;
    }
}
