package snake.cli.check.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import snake.cli.support.Platform;

/**
 * Runs processes within limits, from any number of threads. When it is closed, or on Ctrl-C, it ends the processes,
 * deletes the workspace and restores the input file.
 */
public final class ProcessRunner implements AutoCloseable {
    /** These variables make a runtime colour what it prints to a pipe, which does not happen on an online judge. */
    private static final List<String> COLOUR_VARIABLES = List.of("FORCE_COLOR", "CLICOLOR_FORCE");

    private final Platform platform;
    private final @Nullable InputFile inputFile;
    private final @Nullable Sandbox sandbox;
    private final Workspace workspace = Workspace.inTemporaryFolder();
    private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
    /** Processes start under the read lock, so that none starts unseen while the runner stops. */
    private final ReadWriteLock stopping = new ReentrantReadWriteLock();

    private final Thread onShutdown = new Thread(this::stop, "stop-programs");
    private volatile boolean stopped;
    private @Nullable TimeCommand timeCommand;

    private ProcessRunner(Platform platform, @Nullable InputFile inputFile, @Nullable Sandbox sandbox) {
        this.platform = platform;
        this.inputFile = inputFile;
        this.sandbox = sandbox;
    }

    /**
     * Opens a runner. If there is an input file, each input is written to it, so only one process may run at a time.
     */
    public static ProcessRunner open(Platform platform, @Nullable InputFile inputFile, @Nullable Sandbox sandbox) {
        ProcessRunner runner = new ProcessRunner(platform, inputFile, sandbox);
        Runtime.getRuntime().addShutdownHook(runner.onShutdown);
        return runner;
    }

    public Platform platform() {
        return platform;
    }

    public Workspace workspace() {
        return workspace;
    }

    public boolean hasInputFile() {
        return inputFile != null;
    }

    /** Runs a compiler, which the command's first word names, on the sources in the folder. */
    public Execution compile(List<String> command, Path folder) {
        SandboxAccess access = new SandboxAccess(Path.of(command.get(0)), folder, null);
        return run(Invocation.ofTool(command, folder, Map.of(), access), "");
    }

    /**
     * Runs a tool to ask it about itself. This skips the sandbox, in which a version manager's script would not work.
     */
    public Execution ask(List<String> command) {
        return run(Invocation.ofTool(command, Path.of(""), Map.of(), null), "");
    }

    /** Runs a command of the system as a program would run, to see whether it works here. */
    Execution tryOut(List<String> command) {
        Path folder = workspace.newFolder();
        SandboxAccess access = new SandboxAccess(Path.of("/bin/sh"), workspace.newFolder(), folder);
        return run(Invocation.ofTool(command, folder, Map.of(), access), "");
    }

    /**
     * Runs a process to its end. After {@link #close} it throws {@link CancellationException}, so that a killed run is
     * never taken for a crash.
     */
    public Execution run(Invocation invocation, String input) {
        Execution execution = runOnce(invocation, input);
        // Files that a program writes in bubblewrap vanish with it, so a second run looks for an answer from inside.
        return mayHaveAnsweredInAFile(execution, input)
                        && writesToMemory(invocation)
                        && runOnce(FileEvidence.lookingForAnAnswer(invocation), input)
                                .succeeded()
                ? execution.withAnswerInAFile()
                : execution;
    }

    private static boolean mayHaveAnsweredInAFile(Execution execution, String input) {
        return execution.succeeded() && execution.output().isBlank() && !input.isEmpty();
    }

    private boolean writesToMemory(Invocation invocation) {
        return sandbox != null && !sandbox.sharesTheDisk() && invocation.access() != null;
    }

    private Execution runOnce(Invocation invocation, String input) {
        throwIfStopped();
        // Standard input is a file and not a pipe, as on an online judge, because a program may size it or map it.
        Path stdin = workspace.newFile(input);
        TimeCommand time = invocation.limits() == null ? TimeCommand.NONE : timeCommand();
        ProcessTree tree = start(invocation.withCommand(time.wrap(invocation.command())), stdin, input);
        try {
            Execution execution = time.readReport(new RunMonitor(tree, invocation, platform).awaitEnd());
            throwIfStopped();
            if (ProcessTree.neverStarted(execution)) {
                throw StartFailure.of(invocation.command().get(0), platform);
            }
            return mayHaveAnsweredInAFile(execution, input) && FileEvidence.holdsAnAnswer(invocation.folder(), stdin)
                    ? execution.withAnswerInAFile()
                    : execution;
        } catch (InterruptedException e) {
            tree.kill();
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            running.remove(tree);
            Workspace.delete(stdin);
        }
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException expected) {
            // The JVM is already shutting down.
        }
    }

    private ProcessTree start(Invocation invocation, Path stdin, String input) {
        ProcessBuilder builder = new ProcessBuilder(invocation.command()).redirectInput(stdin.toFile());
        if (!invocation.folder().toString().isEmpty()) {
            builder.directory(invocation.folder().toFile());
        }
        Map<String, String> environment = builder.environment();
        SandboxAccess access = invocation.access();
        if (sandbox != null && access != null) {
            environment.clear();
            environment.putAll(sandbox.environment(access));
        }
        COLOUR_VARIABLES.forEach(environment::remove);
        invocation.environment().forEach((name, value) -> {
            if (value.isEmpty()) {
                environment.remove(name);
            } else {
                environment.put(name, value);
            }
        });
        Lock lock = stopping.readLock();
        lock.lock();
        try {
            throwIfStopped();
            if (inputFile != null && !input.isEmpty()) {
                inputFile.write(input);
            }
            ProcessTree tree = sandbox != null && access != null
                    ? sandbox.start(builder, invocation.folder(), access)
                    : ProcessTree.start(builder, null);
            running.add(tree);
            return tree;
        } catch (IOException e) {
            throw StartFailure.of(invocation.command().get(0), platform);
        } finally {
            lock.unlock();
        }
    }

    private synchronized TimeCommand timeCommand() {
        if (timeCommand == null) {
            timeCommand = TimeCommand.find(this);
        }
        return timeCommand;
    }

    private void stop() {
        Lock lock = stopping.writeLock();
        lock.lock();
        try {
            stopped = true;
            running.forEach(ProcessTree::kill);
            workspace.close();
            if (inputFile != null) {
                inputFile.restore();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Throws if the runner has been closed, because a failure may then be only a consequence of the closing. */
    public void throwIfStopped() {
        if (stopped) {
            throw new CancellationException();
        }
    }
}
