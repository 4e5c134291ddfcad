package snake.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.RawClient;
import snake.api.support.ServiceTest;
import snake.web.problem.ProblemType;

@ExtendWith(OutputCaptureExtension.class)
class ProblemTest extends ServiceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tarce=true                          | UNKNOWN_PARAMETER tarce
            trace                               | UNKNOWN_VALUE trace
            trace=maybe                         | UNKNOWN_VALUE trace
            trace=true&trace=false              | REPEATED_PARAMETER trace
            from=1                              | CONFLICTING_PARAMETERS from
            trace=false&body=true               | CONFLICTING_PARAMETERS body
            trace=true&from=5&to=4              | CONFLICTING_PARAMETERS from
            trace=true&from=-1                  | OUT_OF_RANGE from
            trace=true&to=99999999999999999999  | OUT_OF_RANGE to
            trace=true&from=0x8                 | NOT_AN_INTEGER from
            trace=true&to=1.5                   | NOT_AN_INTEGER to
            include=game,apples                 | UNKNOWN_VALUE include
            trace=true&to=                      | NOT_AN_INTEGER to
            trace=true&to=1+0                   | NOT_AN_INTEGER to
            inputFormat=                        | UNKNOWN_VALUE inputFormat
            inputFormat=1                       | UNKNOWN_VALUE inputFormat
            inputFormat=10875&strict=true       | CONFLICTING_PARAMETERS strict
            """)
    void namesTheParameterAtFault(String query, String fault) {
        assertThat(post(SIMULATIONS + "?" + query, Samples.TEXT).faults(400, "invalid-parameter"))
                .containsExactly(fault);
    }

    @Test
    void reportsSeveralFaultyParametersAtOnceAndBeforeTheBody() {
        assertThat(post(SIMULATIONS + "?x=1&y=2", "1 0 0").faults(400, "invalid-parameter"))
                .containsExactly("UNKNOWN_PARAMETER x", "UNKNOWN_PARAMETER y");
        assertThat(post(SIMULATIONS + "?from=1&to=2", "1 0 0").faults(400, "invalid-parameter"))
                .containsExactly("CONFLICTING_PARAMETERS from", "CONFLICTING_PARAMETERS to");
    }

    @Test
    void theTextFormatDoesNotGoWithJson() {
        assertThat(post(SIMULATIONS + "?inputFormat=10875", Samples.JSON).faults(400, "invalid-parameter"))
                .containsExactly("CONFLICTING_PARAMETERS inputFormat");
    }

    @Test
    void aHeaderIsNoParameter() {
        assertThat(post(SIMULATIONS, Samples.TEXT, "Trace", "abc", "Strict", "maybe")
                        .endTime())
                .isEqualTo(9);
    }

    @Test
    void anAddressThatIsTooLongIsToldTheLimitAndToPost() {
        Answer answer = get("/api/v1/pictures?size=6&turns=" + "1R,".repeat(3_000));

        assertThat(answer.faults(400, "about:blank")).containsExactly("HTTP_ERROR");
        assertThat(answer.detail()).contains("8,192 bytes", "POST");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/plain", "image/gif", "text/html", "not a type"})
    void noAcceptHeaderHidesAnError(String accept) {
        assertThat(post(SIMULATIONS, "1 0 0", "Accept", accept).faults(400, "invalid-game"))
                .hasSize(1);
        assertThat(get("/nothing", "Accept", accept).faults(404, "about:blank")).containsExactly("NOT_FOUND");
    }

    @Test
    void theErrorsOfHttpItselfAreProblemsToo() {
        Answer wrongMethod = get(SIMULATIONS);

        assertThat(wrongMethod.faults(405, "about:blank")).containsExactly("METHOD_NOT_ALLOWED");
        assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
        assertThat(post(SIMULATIONS, Samples.TEXT, "Accept", "application/xml").faults(406, "about:blank"))
                .containsExactly("NOT_ACCEPTABLE");
        assertThat(post(SIMULATIONS, Samples.TEXT, "Content-Type", "multipart/form-data")
                        .faults(415, "about:blank"))
                .containsExactly("UNSUPPORTED_MEDIA_TYPE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /actuator/health/x | Accept              | */*                           | 404
            /                  | Accept              | application/json              | 406
            /index.html        | If-Unmodified-Since | Mon, 01 Jan 1990 00:00:00 GMT | 412
            /index.html        | Range               | bytes=999999-                 | 416
            """)
    void anErrorThatSpringLeavesEmptyIsAProblemToo(String path, String header, String value, int status) {
        assertThat(get(path, header, value).faults(status, "about:blank")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/test-cases", "/api/v1/pictures?size=6", "/problems/busy", "/actuator/health", "/"})
    void theContentTypeOfAGetDoesNoHarm(String target) {
        for (String type : List.of("garbage", "text/plain;charset=%%", "application/json;charset=none")) {
            assertThat(get(target, "Content-Type", type).status()).as(type).isEqualTo(200);
        }
    }

    @Test
    void theWelcomePageArrivesWhole() {
        assertThat(get("/").text())
                .endsWith("</html>\n")
                .isEqualTo(get("/index.html").text());
    }

    @Test
    void aBrokenAcceptHeaderLogsNothing(CapturedOutput log) {
        assertThat(get("/", "Accept", "not a type").status()).isEqualTo(200);
        assertThat(log.getAll()).doesNotContain("WARN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /%zz",
                "GET /a|b",
                "POST /api/v1/pictures;a%t",
                "GET /;%",
                "POST /api/v1/simulations;trace=true",
                "GET /actuator/health?%zz",
                "POST /api/v1/simulations?%zz=%"
            })
    void aMalformedAddressIsAProblemAndLogsNothing(String line, CapturedOutput log) throws IOException {
        try (RawClient client = new RawClient(port)) {
            client.send(line + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");

            assertThat(client.readToEnd())
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json", "\"errors\"");
        }
        assertThat(log.getAll()).doesNotContain("Exception");
    }

    @Test
    void brokenChunksAreNoServerError(CapturedOutput log) throws IOException {
        try (RawClient client = new RawClient(port)) {
            client.send("POST " + SIMULATIONS
                    + " HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n6 0 0\r\n");

            assertThat(client.readToEnd()).startsWith("HTTP/1.1 400").contains("application/problem+json");
        }
        assertThat(log.getAll()).doesNotContain("Exception");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ko-KR,ko;q=0.9,en;q=0.8 | ko | 1번째 줄: 보드 크기
            fr, ko;q=0.5            | ko | 1번째 줄: 보드 크기
            en-US, ko;q=0.5         | en | Line 1: board size
            de                      | en | Line 1: board size
            -;;=                    | en | Line 1: board size
            -                       | en | Line 1: board size
            """)
    void speaksTheLanguageAskedForButKeepsTheTitle(String header, String language, String start) {
        Answer answer = post(SIMULATIONS, "1 0 0", "Accept-Language", header);

        assertThat(answer.detail()).startsWith(start);
        assertThat(answer.header("Content-Language")).isEqualTo(language);
        assertThat(answer.json().get("title").asString()).isEqualTo("Invalid game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "x-gzip", "br", "identity, DEFLATE"})
    void aCompressedBodyIsRefusedByItsEncoding(String encoding) {
        Answer answer = post(SIMULATIONS, Samples.TEXT, "Content-Encoding", encoding);

        assertThat(answer.faults(415, "about:blank")).containsExactly("UNSUPPORTED_MEDIA_TYPE");
        assertThat(answer.detail()).contains(encoding);
    }

    @Test
    void aCharsetInPlaceOfAnEncodingDoesNoHarm() {
        assertThat(post(SIMULATIONS, Samples.TEXT, "Content-Encoding", "UTF-8").endTime())
                .isEqualTo(9);
        assertThat(post(SIMULATIONS, Samples.JSON, "Content-Type", "application/json;charset=no such")
                        .endTime())
                .isEqualTo(9);
    }

    @Test
    void everyProblemTypeIsExplainedAtItsAddress() {
        for (ProblemType type : ProblemType.NAMED) {
            assertThat(get(type.uri(), "Accept", "text/html").text())
                    .startsWith(type.status() + " " + type.title())
                    .contains("/swagger-ui.html");
            assertThat(get(type.uri(), "Accept-Language", "ko").text()).containsPattern("\\p{IsHangul}");
        }
        assertThat(get("/problems/none").faults(404, "about:blank")).containsExactly("NOT_FOUND");
    }

    @Test
    void everyMetricHasHelpAndRefusalsAreCountedFromTheStart() {
        List<String> lines = get("/actuator/prometheus").text().lines().toList();

        assertThat(lines)
                .filteredOn(line -> line.startsWith("# HELP snake_"))
                .hasSize(4)
                .allMatch(line -> line.matches("# HELP \\S+ \\w.+"));
        assertThat(lines).contains("snake_refusals_total{reason=\"internal-server-error\"} 0.0");
    }

    @Test
    void logsNoBody(CapturedOutput log) {
        post(SIMULATIONS, "{\"secret-word\": 1}");
        post(SIMULATIONS, "{secret-word");
        post("/nothing", "secret-word");

        assertThat(log.getAll()).doesNotContain("secret-word");
    }

    @Test
    void onlyHealthInfoAndMetricsAreExposed() {
        for (String open : new String[] {"health", "health/liveness", "health/readiness", "info", "prometheus"}) {
            assertThat(get("/actuator/" + open).status()).as(open).isEqualTo(200);
        }
        for (String closed : new String[] {"", "/env", "/metrics", "/heapdump", "/loggers"}) {
            assertThat(get("/actuator" + closed).status()).as(closed).isEqualTo(404);
        }
    }

    @Test
    void noOtherOriginIsAllowedByDefault() {
        String[] preflight = {"Origin", "https://example.org", "Access-Control-Request-Method", "POST"};

        assertThat(call("OPTIONS", SIMULATIONS, BodyPublishers.noBody(), preflight)
                        .faults(403, "about:blank"))
                .containsExactly("ORIGIN_NOT_ALLOWED");
        assertThat(post(SIMULATIONS, Samples.TEXT, preflight).header("Access-Control-Allow-Origin"))
                .isEmpty();
    }
}
