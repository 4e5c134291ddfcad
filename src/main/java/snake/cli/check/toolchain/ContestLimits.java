package snake.cli.check.toolchain;

import java.time.Duration;
import snake.cli.check.submission.Language;
import snake.solver.judge.run.ResourceLimits;

/** Gives the problem's limits of 1 second and 128 MiB, with the extra that the online judge allowed each language. */
public final class ContestLimits {

    private ContestLimits() {}

    public static ResourceLimits of(Language language) {
        return switch (language) {
            case C, CPP -> ResourceLimits.ofCpuTime(Duration.ofSeconds(1), 128);
            case JAVA -> ResourceLimits.ofCpuTime(Duration.ofSeconds(3), 272);
            case PYTHON -> ResourceLimits.ofCpuTime(Duration.ofSeconds(5), 288);
            case JAVASCRIPT -> ResourceLimits.ofCpuTime(Duration.ofSeconds(5), 256);
        };
    }
}
