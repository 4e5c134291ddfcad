package snake.cli.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.Invocation;
import snake.cli.process.ProcessRunner;
import snake.cli.process.Program;
import snake.cli.process.UnreadInput;
import snake.cli.process.UsageException;
import snake.cli.process.Workspace;

/** A compiled program. Each run has a new folder, with a copy of the sources and any input files that it needs. */
public final class SourceProgram implements Program {
    /** The build with sanitizers often explains an endless loop. If it loops too, it only doubles the wait. */
    private static final int MOST_SANITIZED_STOPS = 2;

    private final AtomicInteger sanitizedStops = new AtomicInteger();
    private final Build build;
    private final InputNames inputNames;
    private final ProcessRunner runner;
    private final boolean needsInputFile;

    SourceProgram(Build build, InputNames inputNames, ProcessRunner runner, boolean needsInputFile) {
        this.build = build;
        this.inputNames = inputNames;
        this.runner = runner;
        this.needsInputFile = needsInputFile;
    }

    /** The answer is that of the build without sanitizers, so that a stray read does not hide a mistake in the rules. */
    @Override
    public Execution run(String input, Duration timeLimit) {
        Execution execution = withCrashLine(runInNewFolder(build.command(), input, timeLimit));
        if (build.sanitizedCommand().isEmpty() || sanitizedStops.get() >= MOST_SANITIZED_STOPS) {
            return execution;
        }
        Execution sanitized = runInNewFolder(build.sanitizedCommand(), input, timeLimit);
        if (sanitized.ending() == Ending.OUT_OF_TIME || sanitized.ending() == Ending.OUT_OF_MEMORY) {
            sanitizedStops.incrementAndGet();
        }
        return sanitized.succeeded()
                ? execution
                : execution.withSanitizerReport(Sanitizers.summarize(sanitized.errors(), build.sources()));
    }

    @Override
    public boolean leavesUnread(String input, Duration timeLimit) {
        return UnreadInput.isLeftBy(
                build.command(), input, runner.platform(), probe -> runInNewFolder(probe, input, timeLimit));
    }

    @Override
    public Sharing sharing() {
        return runner.hasInputFile() ? Sharing.INPUT_FILE : Sharing.NOTHING;
    }

    /** Whether it gave no right answer from standard input alone. If it passes now, it reads a file. */
    public boolean needsInputFile() {
        return needsInputFile;
    }

    /** Whether it is C or C++ that runs without sanitizers. */
    public boolean lacksSanitizers() {
        return build.sources().language().isNative() && build.sanitizedCommand().isEmpty();
    }

    Execution runWithoutSanitizers(String input, Duration timeLimit) {
        return runInNewFolder(build.command(), input, timeLimit);
    }

    /** Python quotes the line itself, and Node does unless the error came from its own library. */
    private Execution withCrashLine(Execution execution) {
        if (execution.exitCode() == 0) {
            return execution;
        }
        return build.sources()
                .firstLineIn(execution.errors())
                .filter(line -> !execution.errors().contains(line.code()))
                .map(line -> execution.withCrashLine(line.place() + ": " + line.code()))
                .orElse(execution);
    }

    private Execution runInNewFolder(List<String> command, String input, Duration timeLimit) {
        Path root = runner.workspace().newFolder();
        try {
            Path folder = inputNames.createWorkingFolder(root, input);
            // A script runs from this copy, so that what it opens beside itself is this run's too.
            build.sources().copyTo(folder);
            return runner.run(new Invocation(command, folder, build.environment(), UTF_8, timeLimit), input)
                    .mapText(text -> build.sources().rename(text, folder));
        } catch (IOException e) {
            throw new UsageException("workspace.unwritable", root);
        } finally {
            Workspace.delete(root);
        }
    }
}
