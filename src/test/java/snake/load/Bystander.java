package snake.load;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import snake.Samples;

/** Sends small games and health checks, one after the other, while the load goes on. */
final class Bystander {
    private static final long PAUSE_MILLIS = 20;

    private final List<Long> millis = new ArrayList<>();
    private final FutureTask<Integer> failures;
    private volatile boolean stopped;

    Bystander(Target target) {
        failures = new FutureTask<>(() -> callUntilStopped(target));
    }

    Bystander start() {
        Thread thread = new Thread(failures);
        thread.setDaemon(true);
        thread.start();
        return this;
    }

    /** Prints what it saw, and says whether all calls were answered and 99% of them within a second. */
    boolean stop() throws Exception {
        stopped = true;
        int failed = failures.get();
        Collections.sort(millis);
        long p99 = millis.get((int) Math.ceil(millis.size() * 0.99) - 1);
        System.out.printf(
                "  small calls: %d, failed %d, median %d ms, 99%% within %d ms, slowest %d ms%n",
                millis.size(), failed, millis.get(millis.size() / 2), p99, millis.get(millis.size() - 1));
        return failed == 0 && p99 <= 1_000;
    }

    private int callUntilStopped(Target target) throws InterruptedException {
        int failed = 0;
        do {
            long start = System.nanoTime();
            int status = millis.size() % 2 == 0
                    ? target.status("/api/v1/simulations", BodyPublishers.ofString(Samples.JSON))
                    : target.status("/actuator/health", BodyPublishers.noBody());
            millis.add((System.nanoTime() - start) / 1_000_000);
            failed += status == 200 ? 0 : 1;
            Thread.sleep(PAUSE_MILLIS);
        } while (!stopped);
        return failed;
    }
}
