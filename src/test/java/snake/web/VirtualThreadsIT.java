package snake.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.swagger.v3.oas.annotations.Hidden;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.springframework.context.annotation.Import;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.Samples;
import snake.api.support.RawClient;
import snake.api.support.ServiceTest;
import snake.web.capacity.Weight;
import snake.web.capacity.WeightedBody;

/** A virtual thread that computes keeps its carrier, as one that draws a long GIF does. */
@EnabledForJreRange(min = JRE.JAVA_21)
@Import(VirtualThreadsIT.SpinningController.class)
@TestPropertySource(
        properties = {"snake.heavy-requests=" + VirtualThreadsIT.HEAVY_SLOTS, "server.tomcat.threads.max=20"})
@DirtiesContext
class VirtualThreadsIT extends ServiceTest {
    static final int HEAVY_SLOTS = 12;
    private static final AtomicInteger SPINNING = new AtomicInteger();
    private static final AtomicBoolean OVER = new AtomicBoolean();

    @Hidden
    @RestController
    static class SpinningController {
        @GetMapping(path = "/api/spin", produces = "text/plain")
        WeightedBody spin() {
            return new WeightedBody(Weight.HEAVY, out -> {
                SPINNING.incrementAndGet();
                while (!OVER.get()) {
                    Thread.onSpinWait();
                }
                out.write(Thread.currentThread().toString().getBytes(UTF_8));
            });
        }
    }

    @Test
    void noMoreRequestsAreInProgressThanAPoolWouldRun() throws IOException {
        List<RawClient> clients = new ArrayList<>();
        try {
            for (int i = 0; i < 21; i++) {
                RawClient client = new RawClient(port);
                clients.add(client);
                client.send("POST " + SIMULATIONS
                        + " HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: 5\r\n\r\n");
                if (i < 20) {
                    assertThat(client.readThrough("\r\n\r\n")).startsWith("HTTP/1.1 100");
                }
            }
            RawClient last = clients.get(20);
            await().during(Duration.ofMillis(500)).until(() -> !last.hasReply());

            clients.get(0).close();

            assertThat(last.read(12)).isEqualTo("HTTP/1.1 100");
        } finally {
            for (RawClient client : clients) {
                client.close();
            }
        }
    }

    @Test
    void aSmallCallIsAnsweredWhileEveryHeavySlotComputes() {
        var heavy = IntStream.range(0, HEAVY_SLOTS)
                .mapToObj(i ->
                        CLIENT.sendAsync(request("GET", "/api/spin", BodyPublishers.noBody()), BodyHandlers.ofString()))
                .toList();
        try {
            await().until(() -> SPINNING.get() == HEAVY_SLOTS);

            assertThat(post(SIMULATIONS, Samples.TEXT).endTime()).isEqualTo(9);
        } finally {
            OVER.set(true);
        }
        assertThat(heavy).allSatisfy(reply -> assertThat(reply.join().body()).startsWith("VirtualThread"));
    }
}
