package snake.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.Contract;
import snake.api.support.RawClient;
import snake.api.support.ServiceTest;

/** A service with room for one heavy request and one large body, and no patience. scripts/load does it at scale. */
@TestPropertySource(
        properties = {
            "snake.heavy-requests=1",
            "snake.max-body-size=1MB",
            "snake.body-memory=1MB",
            "snake.max-wait=1s",
            "snake.grace=3s",
            "snake.min-rate=256KB",
            "snake.allowed-origins=https://example.org",
            "server.tomcat.threads.max=14",
            "server.tomcat.connection-timeout=6s"
        })
@DirtiesContext
@ExtendWith(OutputCaptureExtension.class)
class CapacityIT extends ServiceTest {
    private static final String LONG_TRACE = SIMULATIONS + "?trace=true";
    private static final String LONGEST = Samples.json(Samples.longest());
    private static final String LAST_CHUNK = "\r\n0\r\n\r\n";
    private static final int MAX_BODY_SIZE = 1024 * 1024;

    private final List<RawClient> clients = new ArrayList<>();

    @AfterEach
    void allCapacityComesBackAndNothingIsLogged(CapturedOutput log) throws IOException {
        for (RawClient client : clients) {
            client.close();
        }
        awaitInUse("uploads", 0);
        awaitInUse("memory", 0);
        awaitInUse("heavy-requests", 0);
        awaitInUse("medium-requests", 0);
        assertThat(log.getAll()).doesNotContain("Exception");
    }

    @Test
    void stalledBodiesHoldNoMemoryAndAreCutOff() throws IOException {
        for (int i = 0; i < 10; i++) {
            connect().announce(SIMULATIONS, MAX_BODY_SIZE).send(" ".repeat(16_000));
        }

        assertThat(post(SIMULATIONS, Samples.TEXT + " ".repeat(100_000)).endTime())
                .isEqualTo(9);
        for (RawClient client : clients) {
            assertThat(client.readToEnd()).startsWith("HTTP/1.1 408").contains("BODY_TOO_SLOW");
        }
    }

    @Test
    void moreStalledUploadsThanThreadsLeaveThreadsForLightCalls() throws IOException {
        stallAsManyUploadsAsMayWait();

        for (int i = 0; i < 12; i++) {
            assertThat(connect().announce(SIMULATIONS, MAX_BODY_SIZE).readToEnd())
                    .startsWith("HTTP/1.1 503");
        }
        assertThat(post(SIMULATIONS, Samples.TEXT).endTime()).isEqualTo(9);
    }

    @Test
    void theEditorLoadsWhileLargeFilesAreRefused() throws IOException {
        stallAsManyUploadsAsMayWait();

        assertThat(get("/webjars/ace-builds/src/worker-xquery.js").status()).isEqualTo(503);
        assertThat(Samples.EDITOR_FILES).allMatch(file -> get(file).status() == 200);
    }

    @Test
    void aBodyThatTricklesIsCutOffHoweverSteadily() throws Exception {
        RawClient client = connect().announce(SIMULATIONS, MAX_BODY_SIZE).send(" ".repeat(MAX_BODY_SIZE / 2));
        for (int i = 0; i < 300 && !client.hasReply(); i++) {
            client.send(" ");
            Thread.sleep(100);
        }

        assertThat(client.hasReply()).isTrue();
        assertThat(client.readToEnd()).startsWith("HTTP/1.1 408").contains("BODY_TOO_SLOW");
    }

    @Test
    void aLargeBodyIsRefusedWhileAnotherHoldsTheMemory() throws IOException {
        connect().announce(SIMULATIONS, MAX_BODY_SIZE).send(" ".repeat(600_000));
        awaitInUse("memory", 1);

        Answer refused = post(SIMULATIONS, Samples.TEXT + " ".repeat(500_000));

        assertThat(refused.faults(503, "busy")).containsExactly("BUSY");
        assertThat(refused.json())
                .isEqualTo(Contract.DOCUMENT.at("/components/responses/Busy").findValue("example"));
        assertThat(refused.header("Retry-After")).matches("[1-9]");
        assertThat(post(SIMULATIONS, LONGEST).endTime()).isEqualTo(10_000);
    }

    @Test
    void aClientThatNeverReadsHoldsItsThreadOnlyForAWhile() throws IOException {
        RawClient deaf = connect().post(LONG_TRACE, LONGEST);
        awaitInUse("heavy-requests", 1);

        assertThat(post(LONG_TRACE, LONGEST).faults(503, "busy")).containsExactly("BUSY");
        assertThat(post(LONG_TRACE, Samples.TEXT).endTime()).isEqualTo(9);
        awaitInUse("heavy-requests", 0);
        assertThat(deaf.readToEnd()).startsWith("HTTP/1.1 200").doesNotContain("CRASH");
    }

    @Test
    void aReaderBelowTheMinimumRateCannotTakeAPartForTheWhole() throws Exception {
        RawClient slow = connect()
                .send("POST " + LONG_TRACE + " HTTP/1.1\r\nHost: test\r\nContent-Length: " + LONGEST.length()
                        + "\r\n\r\n" + LONGEST);
        awaitInUse("heavy-requests", 1);
        for (int i = 0; i < 300 && inUse("heavy-requests") > 0; i++) {
            slow.read(8 * 1024);
            Thread.sleep(100);
        }

        assertThat(inUse("heavy-requests")).isZero();
        assertThat(slow.readToEnd()).doesNotContain("CRASH").doesNotEndWith(LAST_CHUNK);
    }

    @Test
    void aSlowReaderAboveTheMinimumRateGetsEverythingLongAfterTheGrace() throws Exception {
        RawClient slow = connect().post(LONG_TRACE, LONGEST);
        for (int i = 0; i < 50; i++) {
            slow.read(256 * 1024);
            Thread.sleep(100);
        }

        assertThat(slow.readToEnd()).contains("CRASH");
    }

    @Test
    void aClientThatLeavesStopsItsWork() throws IOException {
        double before = metric("snake_replies_unfinished_total");
        RawClient impatient = connect().post(LONG_TRACE, LONGEST);
        impatient.read(100);

        impatient.close();

        awaitInUse("heavy-requests", 0);
        assertThat(metric("snake_replies_unfinished_total")).isEqualTo(before + 1);
        assertThat(prometheus()).doesNotContain("status=\"500\"");
    }

    @Test
    void onlyTheAllowedOriginMayReadRepliesAndErrors() {
        String allowOrigin = "Access-Control-Allow-Origin";
        String[] preflight = {"Origin", "https://example.org", "Access-Control-Request-Method", "POST"};

        assertThat(call("OPTIONS", SIMULATIONS, BodyPublishers.noBody(), preflight)
                        .header(allowOrigin))
                .isEqualTo("https://example.org");
        assertThat(post(SIMULATIONS, new byte[MAX_BODY_SIZE + 1], preflight).header(allowOrigin))
                .isEqualTo("https://example.org");
        assertThat(post(SIMULATIONS, Samples.TEXT, "Origin", "https://example.com")
                        .header(allowOrigin))
                .isEmpty();
    }

    @Test
    void aPageMaySendTheCredentialsOfAProxy() {
        String[] preflight = {"Origin", "https://example.org", "Access-Control-Request-Method", "POST"};

        assertThat(call("OPTIONS", SIMULATIONS, BodyPublishers.noBody(), preflight)
                        .header("Access-Control-Allow-Headers"))
                .isEqualTo("*, Authorization");
    }

    @Test
    void aBusyReplyCarriesNothingOfTheReplyThatItReplaces() throws IOException {
        takeEverySlot();

        Answer refused = post(BATCH, "1 0 0\n".repeat(2_000));

        assertThat(refused.faults(503, "busy")).containsExactly("BUSY");
        assertThat(refused.header("Content-Language")).isEqualTo("en");
        assertThat(get("/swagger-ui/swagger-ui-bundle.js").status()).isEqualTo(200);
    }

    @Test
    void aPictureThatTheClientHasOrThatIsAtFaultTakesNoSlot() throws IOException {
        String picture = "/api/v1/pictures?size=6";
        String tag = get(picture).header("ETag");
        takeEverySlot();

        assertThat(get(picture, "If-None-Match", tag).status()).isEqualTo(304);
        assertThat(get(picture + "&from=99").status()).isEqualTo(400);
        assertThat(get("/api/v1/test-cases").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET  | /api/v1/pictures?size=6         |
            POST | /api/v1/pictures                | 6 0 0
            GET  | /api/v1/test-cases?random=1     |
            GET  | /api/v1/test-cases.zip?random=1 |
            POST | /api/v1/diagnoses               | {"attempts":[{"input":"2 0 1 1 L","answer":2}]}
            """)
    void heavyWorkNeedsASlot(String method, String target, String body) throws IOException {
        takeEverySlot();

        Answer refused = call(
                method,
                target,
                body == null ? BodyPublishers.noBody() : BodyPublishers.ofString(body),
                "Origin",
                "https://example.org");

        assertThat(refused.faults(503, "busy")).containsExactly("BUSY");
        assertThat(refused.header("ETag") + refused.header("Content-Disposition") + refused.header("Cache-Control"))
                .isEmpty();
        assertThat(refused.header("Vary")).isEqualTo("Origin, Accept-Language");
    }

    @Test
    void cheapWorkIsServedWhileCostlyWorkHoldsEverySlot() throws IOException {
        connect().post(LONG_TRACE, LONGEST);
        awaitInUse("heavy-requests", 1);

        assertThat(get("/api/v1/pictures?size=6").status()).isEqualTo(200);
        assertThat(post(LONG_TRACE, "10000 0 0").endTime()).isEqualTo(10_000);
        assertThat(post(SIMULATIONS, Samples.TEXT + " ".repeat(100_000)).endTime())
                .isEqualTo(9);
    }

    private void stallAsManyUploadsAsMayWait() throws IOException {
        for (int i = 0; i < 12; i++) {
            connect().announce(SIMULATIONS, MAX_BODY_SIZE).send(" ");
        }
        awaitInUse("uploads", 1);
    }

    private void takeEverySlot() throws IOException {
        connect().post(LONG_TRACE, LONGEST);
        connect().post(LONG_TRACE, "20000 0 0");
        awaitInUse("heavy-requests", 1);
        awaitInUse("medium-requests", 1);
    }

    private RawClient connect() throws IOException {
        RawClient client = new RawClient(port);
        clients.add(client);
        return client;
    }
}
