package snake.load;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** What the loads share. */
final class Clients {

    private Clients() {}

    /** Runs all at once, and says whether all returned true. */
    static boolean allOf(List<Callable<Boolean>> clients) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            boolean all = true;
            for (Future<Boolean> client : threads.invokeAll(clients)) {
                all &= client.get();
            }
            return all;
        } finally {
            threads.shutdown();
        }
    }

    static void close(List<? extends AutoCloseable> clients) throws Exception {
        for (AutoCloseable client : clients) {
            client.close();
        }
    }

    static double secondsSince(Instant start) {
        return Duration.between(start, Instant.now()).toMillis() / 1000.0;
    }
}
