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

/** A compiled source file. Each run has a new folder, with a copy of the source and any input files that it needs. */
public final class SourceProgram implements Program {
    /** The build with sanitizers often explains an endless loop. If it loops too, it only doubles the wait. */
    private static final int MOST_SANITIZED_TIME_OUTS = 2;

    private final AtomicInteger sanitizedTimeOuts = new AtomicInteger();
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
        SourceFile source = build.source();
        Execution execution = runInNewFolder(build.command(), input, timeLimit);
        if (build.sanitizedCommand().isEmpty() || sanitizedTimeOuts.get() >= MOST_SANITIZED_TIME_OUTS) {
            return execution;
        }
        Execution sanitized = runInNewFolder(build.sanitizedCommand(), input, timeLimit);
        if (sanitized.ending() == Ending.OUT_OF_TIME) {
            sanitizedTimeOuts.incrementAndGet();
        }
        return sanitized.succeeded()
                ? execution
                : execution.withSanitizerReport(Sanitizers.summarize(sanitized.errors(), source));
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

    /** Whether it is C or C++ from a compiler that has no sanitizers. */
    public boolean lacksSanitizers() {
        Language language = build.source().language();
        return (language == Language.C || language == Language.CPP)
                && build.sanitizedCommand().isEmpty();
    }

    Execution runWithoutSanitizers(String input, Duration timeLimit) {
        return runInNewFolder(build.command(), input, timeLimit);
    }

    private Execution runInNewFolder(List<String> command, String input, Duration timeLimit) {
        SourceFile source = build.source();
        Path root = runner.workspace().newFolder();
        try {
            Path folder = inputNames.createWorkingFolder(root, input);
            // A script runs from this copy, so that what it opens beside itself is this run's too.
            Workspace.write(folder.resolve(source.copyName()), source.text());
            return runner.run(new Invocation(command, folder, build.environment(), UTF_8, timeLimit), input)
                    .mapText(text -> source.rename(text, folder));
        } catch (IOException e) {
            throw new UsageException("workspace.unwritable", root);
        } finally {
            Workspace.delete(root);
        }
    }
}
