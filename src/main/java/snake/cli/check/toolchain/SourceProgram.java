package snake.cli.check.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import snake.cli.check.process.Execution;
import snake.cli.check.process.FileEvidence;
import snake.cli.check.process.Invocation;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.process.SandboxAccess;
import snake.cli.check.process.Workspace;
import snake.cli.check.runner.Program;
import snake.cli.support.UsageException;
import snake.solver.judge.run.ResourceLimits;

/** Runs a compiled program. Each run has a new folder, with a copy of any script and of any input files. */
public final class SourceProgram implements Program {
    /**
     * The sanitized build runs even if the plain one hangs, because it often finds the cause. It is dropped once it has
     * itself run out of time or memory this often.
     */
    private static final int MAX_SANITIZED_STOPS = 2;

    private final AtomicInteger sanitizedStops = new AtomicInteger();
    private final Build build;
    private final Path buildFolder;
    private final Workspace workspace;
    private final InputNames inputNames;
    private final ProcessRunner runner;
    private final ResourceLimits limits;
    /** Holds further names under which to offer the input. If a run crashes on a missing file, its name is added. */
    private final Set<String> otherNames = ConcurrentHashMap.newKeySet();

    private @Nullable SourceProgram withInputFiles;

    private SourceProgram(
            Build build,
            Path buildFolder,
            Workspace workspace,
            InputNames inputNames,
            ProcessRunner runner,
            ResourceLimits limits) {
        this.build = build;
        this.buildFolder = buildFolder;
        this.workspace = workspace;
        this.inputNames = inputNames;
        this.runner = runner;
        this.limits = limits;
    }

    static SourceProgram asOnAJudge(
            Build build,
            Path buildFolder,
            Workspace workspace,
            ProcessRunner runner,
            ResourceLimits limits,
            List<String> givenInputNames) {
        InputNames standardInput = InputNames.NONE.plus(
                InputNames.relativeDevStdinIn(build.sources().text()));
        SourceProgram program = new SourceProgram(build, buildFolder, workspace, standardInput, runner, limits);
        program.otherNames.add("input.txt");
        program.otherNames.addAll(givenInputNames);
        return program;
    }

    /**
     * Runs both builds. The answer, the time and the memory come from the plain one, so that a stray read cannot hide a
     * mistake in the rules. A run that ended over the time limit fails anyway, and is spared the slower build.
     */
    @Override
    public Execution run(String input, Duration timeLimit) {
        Execution execution = withCrashLine(runInNewFolder(build.command(), input, timeLimit));
        FileEvidence.missingFile(execution).ifPresent(otherNames::add);
        boolean tooSlow = execution.succeeded()
                && limits.isCpuTimeExceeded(execution.usage().cpuTime());
        if (tooSlow || build.sanitizedCommand().isEmpty() || sanitizedStops.get() >= MAX_SANITIZED_STOPS) {
            return execution;
        }
        Execution sanitized = runInNewFolder(build.sanitizedCommand(), input, timeLimit);
        if (sanitized.ranOut()) {
            sanitizedStops.incrementAndGet();
        }
        boolean onlyNeedsMoreStack = execution.succeeded() && Sanitizers.overflowedTheStack(sanitized.errors());
        return sanitized.succeeded() || onlyNeedsMoreStack
                ? execution
                : execution.withSanitizerReport(Sanitizers.summarize(sanitized.errors(), build.sources()));
    }

    @Override
    public synchronized SourceProgram withInputFiles() {
        if (withInputFiles == null) {
            InputNames names = inputNames
                    .plus(otherNames.stream())
                    .plus(InputNames.candidatesIn(build.sources().text()));
            withInputFiles = new SourceProgram(build, buildFolder, workspace, names, runner, limits);
        }
        return withInputFiles;
    }

    @Override
    public Sharing sharing() {
        return runner.hasInputFile() ? Sharing.INPUT_FILE : Sharing.NOTHING;
    }

    public ResourceLimits limits() {
        return limits;
    }

    /** Returns whether the program is C or C++ and has no build with sanitizers. */
    public boolean lacksSanitizers() {
        return build.sources().language().isNative() && build.sanitizedCommand().isEmpty();
    }

    /** Adds the source line of a crash, unless the trace quotes it already, as Python's does and Node's mostly does. */
    private Execution withCrashLine(Execution execution) {
        if (execution.exitCode() == 0) {
            return execution;
        }
        return build.sources()
                .firstLineIn(execution.errors())
                .filter(line -> !execution.errors().contains(line.code()))
                .map(line -> execution.withCrashLine(line.location() + ": " + line.code()))
                .orElse(execution);
    }

    private Execution runInNewFolder(List<String> command, String input, Duration timeLimit) {
        Path root = workspace.newFolder();
        try {
            Path folder = inputNames.createWorkingFolder(root, input);
            // A script runs from a fresh copy, so that a file which it opens beside itself belongs to this run.
            if (build.sources().language().isScript()) {
                build.sources().copyTo(folder);
            }
            Map<String, String> environment = new HashMap<>(build.environment());
            environment.put("TMPDIR", root.toString());
            SandboxAccess access = new SandboxAccess(Path.of(build.tool()), buildFolder, root);
            return runner.run(new Invocation(command, folder, environment, UTF_8, timeLimit, access, limits), input)
                    .mapText(text -> build.sources().rename(text, folder));
        } catch (IOException e) {
            throw new UsageException("workspace.unwritable", root);
        } finally {
            Workspace.delete(root);
        }
    }
}
