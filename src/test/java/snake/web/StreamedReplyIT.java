package snake.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import snake.Samples;
import snake.api.support.RawClient;
import snake.api.support.ServiceTest;
import snake.core.engine.Shape;
import snake.core.format.text.ContestText;

/** Every kind of long reply, to clients that stop reading or leave. */
@TestPropertySource(
        properties = {"snake.min-rate=1MB", "server.tomcat.connection-timeout=1s", "server.tomcat.keep-alive-timeout=1m"
        })
@DirtiesContext
@ExtendWith(OutputCaptureExtension.class)
class StreamedReplyIT extends ServiceTest {
    private static final String UNFINISHED = "snake_replies_unfinished_total";
    private static final String LAST_CHUNK = "\r\n0\r\n\r\n";
    private static final String LONGEST = ContestText.of(Samples.longest());

    enum LongReply {
        JSON_TRACE(SIMULATIONS + "?trace=true", "*/*", LONGEST),
        TEXT_TRACE(SIMULATIONS + "?trace=true", "text/plain", "1000000 0 0"),
        LINES_TRACE(SIMULATIONS + "?trace=true", "application/x-ndjson", LONGEST),
        LINES_BATCH(BATCH, "application/x-ndjson", "6 0 0\n".repeat(10_000)),
        ECHO(SIMULATIONS + "?include=game,meals", "*/*", ContestText.of(Shape.STAIRCASE.game(20_000, 1))),
        JSON_BATCH(BATCH, "*/*", Samples.batch(10_000, "{\"boardSize\":6}")),
        TEXT_BATCH(BATCH, "text/plain", "1 0 0\n".repeat(10_000)),
        GIF("/api/v1/pictures?to=999", "*/*", LONGEST),
        TEST_CASES("/api/v1/test-cases?random=1000", "*/*", ""),
        ZIP("/api/v1/test-cases.zip?random=1000", "*/*", ""),
        FILE("/swagger-ui/swagger-ui-bundle.js", "*/*", "");

        private final String target;
        private final String accept;
        private final String body;

        LongReply(String target, String accept, String body) {
            this.target = target;
            this.accept = accept;
            this.body = body;
        }

        RawClient ask(int port, String headers) throws IOException {
            return new RawClient(port)
                    .send("%s %s HTTP/1.1\r\nHost: test\r\nAccept: %s\r\n%sContent-Length: %d\r\n\r\n%s"
                            .formatted(body.isEmpty() ? "GET" : "POST", target, accept, headers, body.length(), body));
        }
    }

    @AfterEach
    void nothingIsLogged(CapturedOutput log) {
        assertThat(log.getAll()).doesNotContain("Exception");
    }

    @ParameterizedTest
    @EnumSource
    void aReaderThatStallsIsCutOffWithNoEndAndNoProblemInTheReply(LongReply reply) throws IOException {
        double before = metric(UNFINISHED);
        try (RawClient stalled = reply.ask(port, "")) {
            awaitUnfinished(before + 1);

            assertThat(stalled.readToEnd())
                    .startsWith("HTTP/1.1 200")
                    .doesNotContain("/problems/unreadable-body", "SERVER_ERROR")
                    .doesNotEndWith(LAST_CHUNK);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aReaderThatLeavesEndsTheWork(LongReply reply) throws IOException {
        double before = metric(UNFINISHED);
        try (RawClient leaving = reply.ask(port, "")) {
            assertThat(leaving.read(12)).isEqualTo("HTTP/1.1 200");
        }

        awaitUnfinished(before + 1);
    }

    @Test
    void aCompressedReplyIsCutOffToo() throws IOException {
        double before = metric(UNFINISHED);
        try (RawClient stalled = LongReply.TEXT_TRACE.ask(port, "Accept-Encoding: gzip\r\n")) {
            awaitUnfinished(before + 1);

            assertThat(stalled.readToEnd()).contains("Content-Encoding: gzip").doesNotEndWith(LAST_CHUNK);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {65_536, 65_537, 70_000, 150_000})
    void aReplyOfDeclaredLengthLeavesItsConnectionOpen(int length) throws IOException {
        try (RawClient client = new RawClient(port)) {
            client.send("GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\nRange: bytes=1-" + length
                            + "\r\n\r\n")
                    .post(SIMULATIONS, Samples.TEXT);

            assertThat(client.readToEnd()).startsWith("HTTP/1.1 206").contains("\"endTime\":9");
        }
    }

    private void awaitUnfinished(double count) {
        await().atMost(Duration.ofSeconds(60))
                .until(() ->
                        metric(UNFINISHED) == count && metric("snake_capacity_used{resource=\"heavy-requests\"}") == 0);
    }
}
