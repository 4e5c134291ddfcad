package snake.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import snake.api.support.Answer;
import snake.api.support.RawClient;
import snake.api.support.ServiceTest;

class BodyLimitTest extends ServiceTest {
    private static final int LIMIT = 16 * 1024 * 1024;

    @Test
    void takesABodyOfExactlyTheLimitDeclaredOrChunked() {
        assertThat(post(SIMULATIONS, padded(LIMIT)).endTime()).isEqualTo(6);
        assertThat(postChunked(padded(LIMIT)).endTime()).isEqualTo(6);
    }

    @Test
    void aClientThatSendsEverythingFirstStillSeesTheRefusal() {
        assertThat(post(SIMULATIONS, padded(LIMIT + 1)).faults(413, "body-too-large"))
                .containsExactly("BODY_TOO_LARGE");
        assertThat(postChunked(padded(LIMIT + 1024 * 1024)).faults(413, "body-too-large"))
                .containsExactly("BODY_TOO_LARGE");
    }

    @Test
    void refusesADeclaredLengthAtOnceAndStillTakesTheBodyOffTheClientsHands() throws IOException {
        try (RawClient client = new RawClient(port).announce(SIMULATIONS, 2L * LIMIT)) {
            assertThat(client.read(12)).isEqualTo("HTTP/1.1 413");

            for (int i = 0; i < 32; i++) {
                client.send(" ".repeat(LIMIT / 16));
            }
            assertThat(client.readToEnd()).contains("BODY_TOO_LARGE").endsWith("}\n");
        }
    }

    @Test
    void invitesOnlyABodyThatFits() throws IOException {
        String head = "POST " + SIMULATIONS + " HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: ";
        try (RawClient tooLarge = new RawClient(port).send(head + (LIMIT + 1) + "\r\n\r\n");
                RawClient fitting = new RawClient(port).send(head + LIMIT + "\r\n\r\n")) {
            assertThat(tooLarge.read(12)).isEqualTo("HTTP/1.1 413");
            assertThat(fitting.read(12)).isEqualTo("HTTP/1.1 100");
        }
    }

    @Test
    void joinsABodyThatComesInPieces() throws Exception {
        try (RawClient client = new RawClient(port)) {
            client.send("POST " + SIMULATIONS + " HTTP/1.0\r\nContent-Length: 10\r\n\r\n1");
            for (String piece : new String[] {"0 0 1", " 3 D"}) {
                Thread.sleep(100);
                client.send(piece);
            }

            assertThat(client.readToEnd()).contains("\"endTime\":13");
        }
    }

    @Test
    void hangsUpOnABodyThatNeverEnds() throws IOException {
        String mebibyte = "100000\r\n" + " ".repeat(1024 * 1024) + "\r\n";
        try (RawClient client = new RawClient(port)) {
            client.send("POST " + SIMULATIONS + " HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n");

            assertThatIOException().isThrownBy(() -> {
                for (int sent = 0; sent < 200; sent++) {
                    client.send(mebibyte);
                }
            });
            assertThat(client.readToEnd()).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void pipelinedCallsAreAllAnswered() throws IOException {
        String trace =
                "POST " + SIMULATIONS + "?trace=true HTTP/1.1\r\nHost: test\r\nContent-Length: 8\r\n\r\n2000 0 0";
        try (RawClient client = new RawClient(port).send(trace.repeat(20)).post(SIMULATIONS, "6 0 0")) {
            assertThat(client.readToEnd().split("\"endTime\":", -1)).hasSize(22);
        }
    }

    @Test
    void anUploadToNowhereIsRefusedAtOnceAndTakesNoMemory() throws IOException {
        try (RawClient client =
                new RawClient(port).announce("/api/v1/nothing", LIMIT).send(" ".repeat(100_000))) {
            assertThat(client.readThrough("}\n")).startsWith("HTTP/1.1 404");
            assertThat(inUse("memory")).isZero();
        }
    }

    private Answer postChunked(byte[] body) {
        return call("POST", SIMULATIONS, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)));
    }

    private static byte[] padded(int size) {
        byte[] game = "6 0 0".getBytes(US_ASCII);
        byte[] body = new byte[size];
        Arrays.fill(body, (byte) ' ');
        System.arraycopy(game, 0, body, size - game.length, game.length);
        return body;
    }
}
