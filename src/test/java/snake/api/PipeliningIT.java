package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import snake.Samples;

/** Short replies need no place among the heavy requests, but many of them unread fill a socket all the same. */
@TestPropertySource(
        properties = {
            "server.tomcat.threads.max=1",
            "server.tomcat.threads.min-spare=1",
            "server.tomcat.connection-timeout=1h"
        })
@DirtiesContext
class PipeliningIT extends ServiceTest {
    @Test
    void aClientThatAsksAgainAndAgainWithoutReadingDoesNotKeepTheOnlyThread() throws IOException {
        try (RawClient deaf = new RawClient(port)) {
            deaf.send("GET /api/v1/test-cases HTTP/1.1\r\nHost: test\r\n\r\n".repeat(90));
            assertThat(deaf.read(12)).isEqualTo("HTTP/1.1 200");

            assertThat(post(SIMULATIONS, Samples.TEXT).endTime()).isEqualTo(9);
        }
    }

    @Test
    void aLongReplyDoesNotCostTheNextOneItsConnection() throws IOException {
        String trace =
                "POST " + SIMULATIONS + "?trace=true HTTP/1.1\r\nHost: test\r\nContent-Length: 8\r\n\r\n2000 0 0";
        try (RawClient client = new RawClient(port).send(trace.repeat(2)).post(SIMULATIONS, "6 0 0")) {
            assertThat(client.readToEnd()).contains("\"endTime\":6,");
        }
    }

    @Test
    void pipelinedSmallCallsAreAllAnswered() throws IOException {
        String call = "POST " + SIMULATIONS + " HTTP/1.1\r\nHost: test\r\nContent-Length: 5\r\n\r\n6 0 0";
        try (RawClient client = new RawClient(port).send(call.repeat(50)).post(SIMULATIONS, "6 0 0")) {
            assertThat(client.readToEnd().split("\"endTime\":6", -1)).hasSize(52);
        }
    }
}
