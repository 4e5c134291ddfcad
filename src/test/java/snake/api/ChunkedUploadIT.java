package snake.api;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import snake.Samples;

/** The memory holds three of the largest bodies, as it does by default, and a client may stall for long. */
@TestPropertySource(properties = {"snake.max-body-size=4MB", "snake.body-memory=12MB", "snake.grace=60s"})
@DirtiesContext
class ChunkedUploadIT extends ServiceTest {
    private static final int KIB = 1024;
    private static final double MEMORY_KIB = 12 * 1024;

    private final List<RawClient> clients = new ArrayList<>();

    @AfterEach
    void allMemoryComesBack() throws IOException {
        for (RawClient client : clients) {
            client.close();
        }
        awaitInUse("memory", 0);
        awaitInUse("medium-bodies", 0);
    }

    @Test
    void slowUploadsHoldAboutWhatTheyHaveSentAndDelayNoOtherCaller() throws IOException {
        startUploads(4, 300 * KIB);
        awaitInUse("memory", 4 * 512 / MEMORY_KIB);

        assertThat(post(SIMULATIONS, Samples.TEXT + " ".repeat(300 * KIB)).endTime())
                .isEqualTo(9);
        for (RawClient client : clients) {
            assertThat(client.sendChunk("").readToEnd()).contains("\"endTime\":9");
        }
    }

    @Test
    void uploadsThatAllOutgrowTheMemoryTogetherAreAllAnswered() throws Exception {
        startUploads(8, 600 * KIB);
        awaitInUse("memory", 8 * 1024 / MEMORY_KIB);

        ExecutorService senders = Executors.newFixedThreadPool(clients.size());
        try {
            List<Callable<String>> endings = clients.stream()
                    .<Callable<String>>map(client -> () -> client.sendChunk(" ".repeat(3_000 * KIB))
                            .sendChunk("")
                            .readToEnd())
                    .toList();
            for (Future<String> reply : senders.invokeAll(endings, 1, MINUTES)) {
                assertThat(reply.get()).contains("\"endTime\":9");
            }
        } finally {
            senders.shutdownNow();
        }
    }

    private void startUploads(int count, int bytesSent) throws IOException {
        for (int i = 0; i < count; i++) {
            RawClient client = new RawClient(port);
            clients.add(client);
            client.announceChunks(SIMULATIONS).sendChunk(Samples.TEXT + " ".repeat(bytesSent));
        }
    }
}
