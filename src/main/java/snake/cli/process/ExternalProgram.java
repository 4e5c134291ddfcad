package snake.cli.process;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import snake.cli.process.Execution.Ending;

/** A solver's command. Closing it, which Ctrl-C does too, ends its processes and restores the input file. */
public final class ExternalProgram implements Program, AutoCloseable {
    public static final int OUTPUT_LIMIT_MIB = 1;

    private static final long OUTPUT_LIMIT = (long) OUTPUT_LIMIT_MIB << 20;
    private static final long POLL_MILLIS = 25;

    private final List<String> command;
    private final Duration timeLimit;
    private final @Nullable InputFile inputFile;
    private final Thread onShutdown = new Thread(this::stop, "stop-program");
    private @Nullable ProcessFamily current;
    private boolean stopped;

    private ExternalProgram(List<String> command, Duration timeLimit, @Nullable Path inputFile) {
        this.command = List.copyOf(command);
        this.timeLimit = timeLimit;
        this.inputFile = inputFile == null ? null : new InputFile(inputFile);
    }

    public static ExternalProgram open(List<String> command, Duration timeLimit, @Nullable Path inputFile) {
        ExternalProgram program = new ExternalProgram(command, timeLimit, inputFile);
        Runtime.getRuntime().addShutdownHook(program.onShutdown);
        return program;
    }

    /** Throws {@link CancellationException} once closed, so that a killed run is never taken for a crash. */
    @Override
    public Execution run(String input) {
        ProcessFamily family = start(input);
        try {
            Execution execution = watch(family, input);
            finish();
            if (ProcessFamily.neverStarted(execution)) {
                throw StartFailure.of(command.get(0));
            }
            return execution;
        } catch (InterruptedException e) {
            family.kill();
            Thread.currentThread().interrupt();
            throw new CancellationException();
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

    private synchronized ProcessFamily start(String input) {
        throwIfStopped();
        if (inputFile != null) {
            inputFile.write(input);
        }
        try {
            current = ProcessFamily.start(command);
            return current;
        } catch (IOException e) {
            throw StartFailure.of(command.get(0));
        }
    }

    private Execution watch(ProcessFamily family, String input) throws InterruptedException {
        Process process = family.root();
        CapturedStream output = CapturedStream.of(process.getInputStream());
        CapturedStream errors = CapturedStream.of(process.getErrorStream());
        feed(process, input);
        long deadline = System.nanoTime() + timeLimit.toNanos();
        boolean exited;
        do {
            exited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            family.noteDescendants();
        } while (!exited && output.size() <= OUTPUT_LIMIT && System.nanoTime() - deadline < 0);
        family.kill();
        String printed = output.text();
        Ending ending = exited ? Ending.EXITED : Ending.OUT_OF_TIME;
        return new Execution(
                output.size() > OUTPUT_LIMIT ? Ending.TOO_MUCH_OUTPUT : ending,
                exited ? process.exitValue() : 0,
                printed,
                errors.text());
    }

    /** A contest input is under 2 KB, which fits in any pipe, so this cannot block. */
    private static void feed(Process process, String input) {
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(US_ASCII));
        } catch (IOException expected) {
            // The program has exited without reading, and is judged by what it printed.
        }
    }

    private synchronized void finish() {
        current = null;
        throwIfStopped();
    }

    private synchronized void stop() {
        stopped = true;
        if (current != null) {
            current.kill();
            current = null;
        }
        if (inputFile != null) {
            inputFile.restore();
        }
    }

    private void throwIfStopped() {
        if (stopped) {
            throw new CancellationException();
        }
    }
}
