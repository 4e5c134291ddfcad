package snake.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.context.TestPropertySource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.HealthScript;
import snake.api.support.PausingRelay;
import snake.api.support.ServiceTest;

class Http2IT {

    @TestPropertySource(
            properties = {"server.http2.enabled=true", "snake.heavy-requests=2", "springdoc.swagger-ui.enabled=false"})
    @DirtiesContext
    @ExtendWith(OutputCaptureExtension.class)
    abstract static class OverHttp2 extends ServiceTest {
        HttpClient client;
        String scheme;

        @AfterEach
        void allCapacityComesBackAndNothingIsLogged(CapturedOutput log) {
            await().atMost(Duration.ofSeconds(60))
                    .untilAsserted(() -> assertThat(prometheus().lines())
                            .filteredOn(line -> line.startsWith("snake_capacity_used"))
                            .isNotEmpty()
                            .allMatch(line -> line.endsWith(" 0.0")));
            assertThat(log.getAll()).doesNotContain("Exception");
        }

        @Test
        void smallCallsAndErrors() {
            assertThat(send(SIMULATIONS, BodyPublishers.ofString(Samples.JSON)).endTime())
                    .isEqualTo(9);
            assertThat(send(SIMULATIONS, BodyPublishers.ofString("1 0 0")).faults(400, "invalid-game"))
                    .hasSize(1);
        }

        @ParameterizedTest
        @ValueSource(strings = {"/swagger-ui.html", "/swagger-ui/", "/swagger-ui/index.html", "/swagger-ui"})
        void swaggerUiCanBeTurnedOff(String page) {
            assertThat(send(page, BodyPublishers.noBody()).status()).isEqualTo(404);
        }

        @Test
        void theEditorIsServedThoughSwaggerUiIsOff() {
            assertThat(send("/webjars/ace-builds/css/ace.css", BodyPublishers.noBody())
                            .status())
                    .isEqualTo(200);
        }

        @ParameterizedTest
        @ValueSource(ints = {0, 5_000_000})
        void aBodyWithItsLengthOrWithout(int padding) {
            BodyPublisher body = BodyPublishers.ofString(" ".repeat(padding) + Samples.TEXT);

            assertThat(send(SIMULATIONS, body).endTime()).isEqualTo(9);
            assertThat(send(SIMULATIONS, BodyPublishers.fromPublisher(body)).endTime())
                    .isEqualTo(9);
        }

        @ParameterizedTest
        @CsvSource({"8, 100000, 8", "30, 60000, 30", "90, 60000, 90", "2, 1000000, 2", "4, 12000000, 2"})
        void uploadsShareAConnectionAndThoseWithoutMemoryAreRefusedAtOnce(int count, int size, int minServed) {
            BodyPublisher body = BodyPublishers.ofString(" ".repeat(size) + Samples.TEXT);

            var replies = IntStream.range(0, count)
                    .mapToObj(i -> client.sendAsync(to(SIMULATIONS, body), BodyHandlers.ofString()))
                    .toList();

            assertThat(replies.stream().map(reply -> reply.join().statusCode()))
                    .isSubsetOf(200, 503)
                    .filteredOn(status -> status == 200)
                    .hasSizeGreaterThanOrEqualTo(minServed);
        }

        /** Flow control cuts the frames of a busy connection this small. */
        @Test
        void aBodyInSmallFrames() {
            byte[] line = "6 0 0     \n".getBytes(UTF_8);

            assertThat(send(BATCH, BodyPublishers.ofByteArrays(Collections.nCopies(500, line)))
                            .json()
                            .get("results"))
                    .hasSize(500);
        }

        @Test
        void aBodyPastTheLimit() {
            assertThat(send(SIMULATIONS, BodyPublishers.ofByteArray(new byte[17 << 20]))
                            .faults(413, "body-too-large"))
                    .hasSize(1);
        }

        @Test
        void longRepliesWaitTheirTurnOnOneConnection() {
            var replies = IntStream.range(0, 8)
                    .mapToObj(i -> client.sendAsync(
                            to(SIMULATIONS + "?trace=true", BodyPublishers.ofString("20000 0 0")),
                            BodyHandlers.ofString()))
                    .toList();

            assertThat(replies.stream().map(reply -> reply.join().body()))
                    .allMatch(body -> body.contains("CRASH") && body.endsWith("]}\n"));
        }

        @Test
        void aReaderThatLeavesEndsTheWork() throws Exception {
            String unfinished = "snake_replies_unfinished_total";
            double before = metric(unfinished);

            try (InputStream reply = client.send(
                            to(SIMULATIONS + "?trace=true", BodyPublishers.ofString("2000000 0 0")),
                            BodyHandlers.ofInputStream())
                    .body()) {
                assertThat(reply.read()).isEqualTo('{');
            }

            await().atMost(Duration.ofSeconds(60)).until(() -> metric(unfinished) == before + 1);
        }

        @Override
        protected String prometheus() {
            return send("/actuator/prometheus", BodyPublishers.noBody()).text();
        }

        HttpRequest to(String target, BodyPublisher body) {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(scheme + "://localhost:" + port + target))
                    .timeout(Duration.ofMinutes(1));
            return (body.contentLength() == 0 ? request : request.POST(body)).build();
        }

        Answer send(String target, BodyPublisher body) {
            HttpResponse<byte[]> reply = client.sendAsync(to(target, body), BodyHandlers.ofByteArray())
                    .join();
            assertThat(reply.version()).isEqualTo(HttpClient.Version.HTTP_2);
            return new Answer(reply);
        }
    }

    @Nested
    class WithoutTls extends OverHttp2 {

        @BeforeEach
        void upgrade() {
            client = HttpClient.newHttpClient();
            scheme = "http";
            send("/actuator/health", BodyPublishers.noBody());
        }

        @Test
        void aReaderMayPauseForEightSeconds() throws Exception {
            // The client's window is larger than the reply, so the server's writes stall in the socket.
            try (PausingRelay relay = new PausingRelay(port, Duration.ofSeconds(8))) {
                HttpClient slow = HttpClient.newHttpClient();
                String base = "http://localhost:" + relay.port();
                slow.send(
                        HttpRequest.newBuilder(URI.create(base + "/actuator/health"))
                                .build(),
                        BodyHandlers.discarding());
                var trace = HttpRequest.newBuilder(URI.create(base + SIMULATIONS + "?trace=true"))
                        .POST(BodyPublishers.ofString("60000 0 0"));

                HttpResponse<String> reply = slow.send(trace.build(), BodyHandlers.ofString());

                assertThat(reply.version()).isEqualTo(HttpClient.Version.HTTP_2);
                assertThat(reply.body()).contains("CRASH").endsWith("]}\n");
            }
        }

        @Test
        void aFirstCallWithALargeBodyIsAnsweredThoughItOffersToUpgrade() throws Exception {
            HttpRequest request = to(SIMULATIONS, BodyPublishers.ofString(Samples.TEXT + " ".repeat(100_000)));

            assertThat(HttpClient.newHttpClient()
                            .send(request, BodyHandlers.ofString())
                            .body())
                    .contains("\"endTime\":9");
        }
    }

    /** Its key is made anew for each run. */
    abstract static class WithKey extends OverHttp2 {
        static final String PASSWORD = "test-only";
        static Path keys;

        @DynamicPropertySource
        static void makeAKey(DynamicPropertyRegistry properties) throws Exception {
            keys = Files.createTempFile("snake", ".p12");
            Files.delete(keys);
            keys.toFile().deleteOnExit();
            String keytool =
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
            var command = List.of(
                    keytool,
                    "-genkeypair",
                    "-keyalg",
                    "EC",
                    "-dname",
                    "CN=localhost",
                    "-keystore",
                    keys.toString(),
                    "-storepass",
                    PASSWORD);
            assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
            properties.add("server.ssl.key-store", () -> keys.toUri().toString());
            properties.add("server.ssl.key-store-password", () -> PASSWORD);
        }
    }

    @Nested
    class WithTls extends WithKey {

        @BeforeEach
        void trustTheKey() throws Exception {
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray()));
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, trust.getTrustManagers(), null);
            client = HttpClient.newBuilder().sslContext(tls).build();
            scheme = "https";
        }

        @Test
        @DisabledOnOs(OS.WINDOWS)
        void theImagesHealthScriptSpeaksTls() throws Exception {
            assumeTrue(
                    new ProcessBuilder("sh", "-c", "command -v openssl timeout")
                                    .start()
                                    .waitFor()
                            == 0,
                    "needs openssl");

            assertThat(HealthScript.passes(Map.of("SERVER_PORT", "" + port))).isTrue();
            assertThat(HealthScript.passes(Map.of("SERVER_PORT", "" + port, "SERVER_SERVLET_CONTEXT_PATH", "/x")))
                    .isFalse();
        }
    }
}
