package snake.web.tomcat;

import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnThreading;
import org.springframework.boot.thread.Threading;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;
import snake.web.capacity.HeapBudget;

/** Gives virtual threads two things that a thread pool has: time slices, and a limit on their number. */
@Component
@ConditionalOnThreading(Threading.VIRTUAL)
class VirtualThreadsCustomizer implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final int MIN_SPARE_CARRIERS = 16;

    private final HeapBudget budget;
    private final int maxThreads;

    VirtualThreadsCustomizer(HeapBudget budget, @Value("${server.tomcat.threads.max}") int maxThreads) {
        this.budget = budget;
        this.maxThreads = maxThreads;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        // A virtual thread that computes keeps its carrier thread. With a carrier for each slot and some to spare, the
        // operating system still schedules light calls. The JDK reads this property when it starts its first virtual
        // thread.
        int spare = Math.max(MIN_SPARE_CARRIERS, Runtime.getRuntime().availableProcessors());
        int carriers = budget.heavySlots() + budget.mediumSlots() + spare;
        System.getProperties().putIfAbsent("jdk.virtualThreadScheduler.parallelism", Integer.toString(carriers));
        // The pool may grow by one carrier for each request, because before Java 24 a virtual thread keeps a carrier
        // while it waits for its client inside Tomcat.
        System.getProperties()
                .putIfAbsent("jdk.virtualThreadScheduler.maxPoolSize", Integer.toString(carriers + maxThreads));

        factory.addProtocolHandlerCustomizers(protocol -> protocol.setExecutor(limited(protocol.getExecutor())));
    }

    /** Limits the requests in progress, because each takes 100 KB of Tomcat's buffers and many would fill the heap. */
    private Executor limited(Executor virtualThreads) {
        Semaphore running = new Semaphore(maxThreads, /* fair= */ true);
        return task -> virtualThreads.execute(() -> {
            running.acquireUninterruptibly();
            try {
                task.run();
            } finally {
                running.release();
            }
        });
    }
}
