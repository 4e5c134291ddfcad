package snake.cli.check.runner;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import snake.cli.check.process.Execution;
import snake.cli.check.process.Invocation;
import snake.cli.check.process.ProcessRunner;
import snake.solver.judge.run.ResourceLimits;

/** Runs a solver's own command. It runs in the current folder, so that its relative paths work. */
public record CommandProgram(List<String> command, ResourceLimits limits, ProcessRunner runner) implements Program {
    @Override
    public Execution run(String input, Duration timeLimit) {
        return runner.run(
                new Invocation(command, Path.of(""), Map.of(), runner.platform().charset(), timeLimit, null, limits),
                input);
    }

    @Override
    public Sharing sharing() {
        return runner.hasInputFile() ? Sharing.INPUT_FILE : Sharing.WORKING_FOLDER;
    }
}
