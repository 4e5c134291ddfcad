package snake.cli.check.runner;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Shares the machine's cores among tasks. A task gets one core to itself, or all of them if it asks. */
public final class CpuScheduler implements AutoCloseable {
    private final int count;
    private final Semaphore free;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    public CpuScheduler(int count) {
        this.count = count;
        // The semaphore is fair, or else a task that needs all the cores would never get them.
        this.free = new Semaphore(count, true);
    }

    public int count() {
        return count;
    }

    /** Runs the task on another thread, as soon as a core is free. */
    public <T> Future<T> submit(Supplier<T> task) {
        return threads.submit(() -> run(task));
    }

    public <T> T run(Supplier<T> task) {
        return runOn(1, task);
    }

    public <T> T runAlone(Supplier<T> task) {
        return runOn(count, task);
    }

    /** Waits for a task, and throws what it threw. */
    public static <T> T await(Future<T> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            throw cancellation();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private <T> T runOn(int cores, Supplier<T> task) {
        try {
            free.acquire(cores);
        } catch (InterruptedException e) {
            throw cancellation();
        }
        try {
            return task.get();
        } finally {
            free.release(cores);
        }
    }

    private static CancellationException cancellation() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
