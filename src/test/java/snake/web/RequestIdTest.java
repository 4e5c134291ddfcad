package snake.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.Samples;
import snake.api.support.RawClient;
import snake.api.support.ServiceTest;

class RequestIdTest extends ServiceTest {
    private static final String HEADER = "X-Request-Id";
    private static final String MADE = "[0-9a-f-]{36}";

    @Test
    void isEchoedOnResultsErrorsAndFiles() {
        assertThat(List.of(
                        post(SIMULATIONS, Samples.TEXT, HEADER, "order-17"),
                        post(SIMULATIONS, Samples.TEXT + " ".repeat(200_000), HEADER, "order-17"),
                        post(SIMULATIONS, "1 0 0", HEADER, "order-17"),
                        get("/nothing", HEADER, "order-17"),
                        get("/", HEADER, "order-17")))
                .extracting(answer -> answer.header(HEADER))
                .containsOnly("order-17");
    }

    @Test
    void isMadeIfAbsentOrUnfit() {
        assertThat(List.of(
                        get("/"),
                        get("/"),
                        get("/", HEADER, "a b"),
                        get("/", HEADER, "a\tb"),
                        get("/", HEADER, "x".repeat(201))))
                .extracting(answer -> answer.header(HEADER))
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches(MADE));
    }

    @Test
    void aMalformedRequestHasOneToo() throws IOException {
        try (RawClient client = new RawClient(port).send("GET /a|b HTTP/1.1\r\nHost: test\r\n\r\n")) {
            assertThat(client.readToEnd()).startsWith("HTTP/1.1 400").containsPattern(HEADER + ": " + MADE);
        }
    }
}
