package snake.solver.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.PlannedRun.Purpose;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.RunLog;
import snake.solver.testcase.TestCase;

/** Goes through the test cases in order, and sorts them into those that are judged, still to be run, or skipped. */
final class CaseResults {

    /** If no mark depends on the remaining cases, they are skipped once a program has been stopped this often. */
    static final int MAX_STOPS = 3;

    /** This is more than the standard suite has cases, so that a hang costs a student only the cases that it hits. */
    private static final int MAX_STOPS_WITH_MARKS = 100;

    private static final int SPREAD_CASES = 12;

    private final List<GradedRun> judged = new ArrayList<>();
    private final List<TestCase> waiting = new ArrayList<>();
    private final int maxStops;
    private int stops;
    private int skipped;

    CaseResults(List<TestCase> cases, RunLog log, CheckSettings settings) {
        maxStops = settings.givesMarks() ? MAX_STOPS_WITH_MARKS : MAX_STOPS;
        List<TestCase> toRun = log.hasOnlyHung() ? sampleOf(cases) : cases;
        skipped = cases.size() - toRun.size();
        for (TestCase testCase : toRun) {
            GradedRun run = waiting.isEmpty() ? log.find(Purpose.CASE, testCase).orElse(null) : null;
            if (stops == maxStops) {
                skipped++;
            } else if (run == null) {
                waiting.add(testCase);
            } else if (!log.hitBrowserLimit(run)) {
                stops += log.wasStopped(run) ? 1 : 0;
                judged.add(run);
            }
        }
    }

    /** Returns the runs that count towards the verdict. Runs that hit a browser's limit do not. */
    List<GradedRun> judged() {
        return judged;
    }

    List<TestCase> waiting() {
        return waiting;
    }

    /**
     * Returns the early stop that must be repeated with the full time, to show that the program hangs and is not just
     * slow. It is the longest of the small games that timed out, as a slow program would take longest on that one.
     */
    Optional<TestCase> unconfirmedStop() {
        return judged.stream()
                .filter(run -> run.digest().ending() == RunEnding.OUT_OF_TIME
                        && !run.testCase().isLarge())
                .max(Comparator.comparingLong(run -> run.testCase().endTime()))
                .filter(GradedRun::stoppedEarly)
                .map(GradedRun::testCase);
    }

    /** Returns how many cases get no verdict because the program had to be stopped. */
    int skipped() {
        return skipped;
    }

    int stops() {
        return stops;
    }

    int stopsLeft() {
        return maxStops - stops;
    }

    /**
     * Returns the first cases, and others from all over the list. A program that hangs on all of these is taken to
     * hang everywhere.
     */
    private static List<TestCase> sampleOf(List<TestCase> cases) {
        int step = Math.max(1, cases.size() / SPREAD_CASES);
        return IntStream.range(0, cases.size())
                .filter(index -> index < MAX_STOPS || index % step == 0)
                .mapToObj(cases::get)
                .toList();
    }
}
