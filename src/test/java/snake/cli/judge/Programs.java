package snake.cli.judge;

import java.time.Duration;
import java.util.function.Function;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.Program;
import snake.diagnosis.solutions.MistakenPrograms;
import snake.diagnosis.solutions.Solution;
import snake.diagnosis.solutions.Source;
import snake.testcase.StandardSuite;

/** Programs that run in this JVM, so that a whole check takes milliseconds. */
public final class Programs {
    public static final Solution RIGHT = Source.GRID.compile();
    public static final Solution UNMARKED_START = MistakenPrograms.UNMARKED_START.compile();
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);
    public static final Execution CRASH = new Execution(Ending.EXITED, 1, "", "boom");
    public static final Execution OUT_OF_TIME = new Execution(Ending.OUT_OF_TIME, 0, "", "");

    private Programs() {}

    public static Execution prints(Object output) {
        return new Execution(Ending.EXITED, 0, output.toString(), "");
    }

    /** One run at a time. */
    public static Verdict judge(Function<String, Execution> program) {
        return judge((input, timeLimit) -> program.apply(input), 1);
    }

    public static Verdict judge(Program program, int jobs) {
        try (Cores cores = new Cores(jobs)) {
            return new Judge(program, TIME_LIMIT, cores, new Progress() {}).judge(StandardSuite.cases());
        }
    }
}
