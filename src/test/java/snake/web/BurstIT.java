package snake.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import snake.Samples;
import snake.api.support.RawClient;
import snake.api.support.ServiceTest;

/** Many more requests than slots wait their turn. scripts/load does it at scale. */
@TestPropertySource(
        properties = {
            "snake.heavy-requests=3",
            "snake.max-body-size=1MB",
            "snake.body-memory=3MB",
            "snake.max-wait=5m",
            "snake.grace=5m",
            "server.tomcat.connection-timeout=5m"
        })
@DirtiesContext
@ExtendWith(OutputCaptureExtension.class)
class BurstIT extends ServiceTest {
    private static final String TRACE = SIMULATIONS + "?trace=true";
    private static final double MEMORY_KIB = 3 * 1024;

    private final List<RawClient> clients = new ArrayList<>();

    @AfterEach
    void allCapacityComesBackAndNothingIsLogged(CapturedOutput log) throws Exception {
        for (RawClient client : clients) {
            client.close();
        }
        for (String resource : List.of("heavy-requests", "medium-requests", "memory", "medium-bodies", "uploads")) {
            awaitInUse(resource, 0);
        }
        assertThat(log.getAll()).doesNotContain("Exception");
    }

    static Stream<Arguments> calls() {
        return Stream.of(
                Arguments.of("a picture", "/api/v1/pictures", Samples.TEXT),
                Arguments.of("a trace", TRACE, "800 0 0"),
                Arguments.of("a small batch with a long reply", BATCH, "6 0 0\n".repeat(1_000)),
                Arguments.of("a medium body", SIMULATIONS, Samples.TEXT + " ".repeat(120_000)),
                Arguments.of("a large body", SIMULATIONS, Samples.TEXT + " ".repeat(600_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("calls")
    void everyOneOfABurstGetsTheWholeReply(String name, String target, String body) {
        byte[] alone = post(target, body).bytes();
        BodyPublisher declared = BodyPublishers.ofString(body);

        var burst = IntStream.range(0, 100)
                .mapToObj(i -> request(
                        "POST",
                        target,
                        i % 2 == 0 ? declared : BodyPublishers.fromPublisher(declared),
                        "X-Request-Id",
                        "n" + i))
                .map(request -> CLIENT.sendAsync(request, BodyHandlers.ofByteArray()))
                .toList();

        assertThat(burst.stream().map(CompletableFuture::join)).allSatisfy(reply -> {
            assertThat(reply.statusCode()).isEqualTo(200);
            assertThat(reply.body()).isEqualTo(alone);
            assertThat(reply.headers().allValues("X-Request-Id"))
                    .isEqualTo(reply.request().headers().allValues("X-Request-Id"));
            assertThat(reply.headers().allValues("X-Content-Type-Options")).containsExactly("nosniff");
        });
    }

    @Test
    void aGameIsCountedOnceHoweverLongItsRequestWaits() {
        String games = "snake_games_total{cause=\"WALL\"}";
        double before = metric(games);

        IntStream.range(0, 400)
                .mapToObj(i -> request("GET", "/api/v1/pictures?size=12", BodyPublishers.noBody()))
                .map(request -> CLIENT.sendAsync(request, BodyHandlers.discarding()))
                .toList()
                .forEach(reply -> assertThat(reply.join().statusCode()).isEqualTo(200));

        assertThat(metric(games)).isEqualTo(before + 400);
    }

    @Test
    void aShortTraceDoesNotWaitBehindLongOnes() throws IOException {
        for (int i = 0; i < 20; i++) {
            connect().post(TRACE, "1000000 0 0");
        }
        awaitInUse("heavy-requests", 1);

        assertThat(post(TRACE, "10000 0 0").endTime()).isEqualTo(10_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {32_000, 500_000})
    void aBodyDoesNotWaitBehindSlowChunkedUploads(int size) throws IOException {
        startChunkedUploads(4, 300_000);
        awaitInUse("memory", 4 * 512 / MEMORY_KIB);

        assertThat(post(SIMULATIONS, Samples.TEXT + " ".repeat(size)).endTime()).isEqualTo(9);
    }

    @Test
    void chunkedUploadsThatWaitForLargeMemoryHoldNoMediumMemory() throws IOException {
        // Eight get a step, the ninth gets the room for the largest body, and the tenth waits.
        startChunkedUploads(10, 140_000);
        awaitInUse("memory", 1);

        awaitInUse("medium-bodies", 0);
    }

    @Test
    void chunkedUploadsThatAllOutgrowTheirMemoryTogetherAreAllAnswered() throws Exception {
        startChunkedUploads(8, 140_000);
        awaitInUse("memory", 8 * 256 / MEMORY_KIB);

        List<Callable<String>> endings = clients.stream()
                .<Callable<String>>map(client -> () ->
                        client.sendChunk(" ".repeat(800_000)).sendChunk("").readToEnd())
                .toList();
        ExecutorService senders = Executors.newFixedThreadPool(endings.size());
        try {
            for (Future<String> reply : senders.invokeAll(endings, 1, TimeUnit.MINUTES)) {
                assertThat(reply.get()).contains("\"endTime\":9");
            }
        } finally {
            senders.shutdownNow();
        }
    }

    private void startChunkedUploads(int count, int bytesSent) throws IOException {
        for (int i = 0; i < count; i++) {
            connect().announceChunks(SIMULATIONS).sendChunk(Samples.TEXT + " ".repeat(bytesSent));
        }
    }

    private RawClient connect() throws IOException {
        RawClient client = new RawClient(port);
        clients.add(client);
        return client;
    }
}
