package snake.cli.check.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.solver.judge.Programs.CRASH;
import static snake.solver.judge.Programs.OUT_OF_TIME;
import static snake.solver.judge.Programs.RIGHT;
import static snake.solver.judge.Programs.UNMARKED_START;
import static snake.solver.judge.Programs.prints;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program.Sharing;
import snake.solver.judge.Programs;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.report.VerdictReport;
import snake.solver.testcase.StandardSuite;

class RunSchedulerTest {
    @Test
    void givesTheSameVerdictAsOneAtATime() {
        Program wrong = (input, limit) -> prints(UNMARKED_START.answer(input));

        assertThat(VerdictReport.of(Programs.judge(wrong, 4), Locale.ENGLISH))
                .isEqualTo(VerdictReport.of(Programs.judge(wrong, 1), Locale.ENGLISH));
    }

    @Test
    void doesNotCountATimeOutThatANeighbourCaused() {
        assertThat(Programs.judge(new FailsInCompany(Sharing.NOTHING, OUT_OF_TIME), 2)
                        .kind())
                .isEqualTo(VerdictKind.PASSED);
    }

    @ParameterizedTest
    @CsvSource({"1100, 2048", "3000, 2048", "10, 300000"})
    void confirmsAnExcessByARunAlone(long cpuMillis, long memoryKib) {
        Execution excess = prints(0).withUsage(Programs.usage(cpuMillis, memoryKib));

        assertThat(Programs.judge(new FailsInCompany(Sharing.NOTHING, excess), 2)
                        .kind())
                .isEqualTo(VerdictKind.PASSED);
    }

    @Test
    void doesNotRepeatEveryRunOfAProgramThatIsFarTooSlowAlone() {
        AtomicInteger runs = new AtomicInteger();
        Program slow = (input, limit) -> {
            runs.incrementAndGet();
            return prints(RIGHT.answer(input)).withUsage(Programs.usage(3000, 2048));
        };

        assertThat(Programs.judge(slow, 2).kind()).isEqualTo(VerdictKind.OVER_LIMIT);
        assertThat(runs).hasValueLessThan(StandardSuite.cases().size() + 10);
    }

    @Test
    void doesNotCountACrashOverAScratchFileInASharedFolder() {
        assertThat(Programs.judge(new FailsInCompany(Sharing.WORKING_FOLDER, CRASH), 2)
                        .kind())
                .isEqualTo(VerdictKind.PASSED);
    }

    @Test
    void runsCasesAtTheSameTime() {
        FailsInCompany program = new FailsInCompany(Sharing.NOTHING, CRASH);

        Programs.judge(program, 2);

        assertThat(program.mostAtOnce).hasValue(2);
    }

    /** A right program that fails while another run is under way. Its first two runs wait for each other. */
    private static final class FailsInCompany implements Program {
        private final Sharing sharing;
        private final Execution failure;
        private final CountDownLatch firstTwo = new CountDownLatch(2);
        private final AtomicInteger running = new AtomicInteger();
        private final AtomicInteger mostAtOnce = new AtomicInteger();

        FailsInCompany(Sharing sharing, Execution failure) {
            this.sharing = sharing;
            this.failure = failure;
        }

        @Override
        public Execution run(String input, Duration timeLimit) {
            boolean inCompany = running.incrementAndGet() > 1 || firstTwo.getCount() > 0;
            mostAtOnce.accumulateAndGet(running.get(), Math::max);
            try {
                firstTwo.countDown();
                assertThat(firstTwo.await(1, TimeUnit.MINUTES)).isTrue();
                return inCompany ? failure : prints(RIGHT.answer(input));
            } catch (InterruptedException e) {
                return failure;
            } finally {
                running.decrementAndGet();
            }
        }

        @Override
        public Sharing sharing() {
            return sharing;
        }
    }
}
