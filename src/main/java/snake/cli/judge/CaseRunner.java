package snake.cli.judge;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.Program;
import snake.cli.process.Program.Sharing;
import snake.testcase.TestCase;

/**
 * Runs cases side by side, with the results that they would have one after another. A failure that a neighbour may have
 * caused does not count: the case is run again with the machine to itself, and so are those after it.
 */
final class CaseRunner {
    private static final Duration SHORTEST_HANG = Duration.ofMillis(250);
    private static final int HANG_FACTOR = 5;

    private final Program program;
    private final Duration timeLimit;
    private final Cores cores;
    private final AtomicLong totalNanos = new AtomicLong();
    private final AtomicLong slowestShortGameNanos = new AtomicLong();
    private AnswerPosition position = AnswerPosition.USUAL;
    private boolean alone;
    private boolean hangs;

    CaseRunner(Program program, Duration timeLimit, Cores cores) {
        this.program = program;
        this.timeLimit = timeLimit;
        this.cores = cores;
        this.alone = cores.count() == 1 || program.sharing() == Sharing.INPUT_FILE;
    }

    void readAnswersAt(AnswerPosition newPosition) {
        position = newPosition;
    }

    /** Hands the runs to {@code listener} in the order of the cases, until it returns false. */
    void run(List<TestCase> cases, Predicate<Run> listener) {
        run(cases, timeLimit, listener);
    }

    /** For a program that {@link #hangs}: gives up on a short game long before the time limit. */
    void runImpatiently(List<TestCase> cases, Predicate<Run> listener) {
        long nanos = Math.max(SHORTEST_HANG.toNanos(), HANG_FACTOR * slowestShortGameNanos.get());
        run(cases, Duration.ofNanos(Math.min(nanos, timeLimit.toNanos())), listener);
    }

    /** Runs the case with the machine to itself, on another text of its input. */
    Run runAlone(TestCase testCase, String input) {
        return cores.runAlone(() -> execute(testCase, input, timeLimit));
    }

    /** Runs the case on another text of its input, to test a suspicion. */
    Run runVariant(TestCase testCase, String input) {
        return alone ? runAlone(testCase, input) : cores.run(() -> execute(testCase, input, timeLimit));
    }

    boolean leavesUnread(TestCase testCase) {
        return cores.runAlone(() -> program.leavesUnread(testCase.input(), timeLimit));
    }

    /** Whether it ran out of time or memory on a short game, with the machine to itself. That is a loop, not slowness. */
    boolean hangs() {
        return hangs;
    }

    /** The sum over all runs so far. */
    Duration timeSpent() {
        return Duration.ofNanos(totalNanos.get());
    }

    private void run(List<TestCase> cases, Duration limit, Predicate<Run> listener) {
        Deque<Future<Run>> started = new ArrayDeque<>();
        try {
            for (int i = 0; i < cases.size(); i++) {
                while (!alone && started.size() < Math.min(2 * cores.count(), cases.size() - i)) {
                    TestCase later = cases.get(i + started.size());
                    started.add(cores.submit(() -> execute(later, later.input(), limit)));
                }
                Run run = alone ? null : Cores.await(started.remove());
                if (run == null || mayBeDisturbed(run)) {
                    cancel(started);
                    TestCase testCase = cases.get(i);
                    run = cores.runAlone(() -> execute(testCase, testCase.input(), limit));
                    hangs |= isHang(run);
                    alone |= !isHang(run) || program.sharing() != Sharing.NOTHING;
                }
                if (!listener.test(run)) {
                    return;
                }
            }
        } finally {
            cancel(started);
        }
    }

    private boolean mayBeDisturbed(Run run) {
        if (program.sharing() == Sharing.WORKING_FOLDER) {
            return !run.passed();
        }
        return run.ranOut() && !(hangs && isHang(run));
    }

    private static boolean isHang(Run run) {
        return run.ranOut() && !Run.isLong(run.testCase());
    }

    private Run execute(TestCase testCase, String input, Duration limit) {
        long start = System.nanoTime();
        Execution execution = program.run(input, limit);
        long nanos = System.nanoTime() - start;
        totalNanos.addAndGet(nanos);
        if (execution.ending() == Ending.EXITED && !Run.isLong(testCase)) {
            slowestShortGameNanos.accumulateAndGet(nanos, Math::max);
        }
        return Run.of(testCase, execution, position);
    }

    private static void cancel(Deque<Future<Run>> started) {
        // The last first, or a core that comes free would start it.
        started.descendingIterator().forEachRemaining(future -> future.cancel(true));
        started.clear();
    }
}
