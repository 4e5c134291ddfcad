package snake.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.springframework.boot.SpringApplication;
import snake.SnakeSimulatorApplication;
import snake.api.support.RawClient;
import tools.jackson.databind.json.JsonMapper;

/**
 * No request to the running service gives a 5xx, an error that is not a problem, or JSON that does not parse.
 *
 * <p>An input is five lines: method and address, Content-Type, Accept, Accept-Language, and then the body.
 */
public final class RequestFuzzer {
    private static final List<String> HEADERS = List.of("Content-Type", "Accept", "Accept-Language");

    private static int port;

    private RequestFuzzer() {}

    public static void fuzzerInitialize() {
        // A small limit on traces keeps each run short.
        var service = SpringApplication.run(
                SnakeSimulatorApplication.class,
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--snake.max-trace-cells=2000",
                "--snake.max-gif-frames=20");
        port = Objects.requireNonNull(service.getEnvironment().getProperty("local.server.port", Integer.class));
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String[] lines = new String(bytes, ISO_8859_1).split("\n", HEADERS.size() + 2);
        if (lines.length < HEADERS.size() + 2 || !lines[0].matches("[A-Z]+ /[^ \r]*")) {
            return;
        }
        // HTTP/1.0, so that the reply comes without chunks and ends with the connection.
        StringBuilder request = new StringBuilder(lines[0]).append(" HTTP/1.0\r\n");
        for (int i = 0; i < HEADERS.size(); i++) {
            request.append(HEADERS.get(i))
                    .append(": ")
                    .append(lines[i + 1].replace('\r', ' '))
                    .append("\r\n");
        }
        String body = lines[lines.length - 1];
        request.append("Content-Length: ")
                .append(body.length())
                .append("\r\n\r\n")
                .append(body);
        try (RawClient client = new RawClient(port)) {
            check(client.send(request.toString()).readToEnd(), lines[0].startsWith("HEAD "));
        }
    }

    private static void check(String reply, boolean headOnly) {
        assertThat(reply).matches("(?s)HTTP/1.1 ([234]..|501) .*");
        String[] headAndBody = reply.split("\r\n\r\n", 2);
        if (reply.charAt("HTTP/1.1 ".length()) >= '4') {
            assertThat(headAndBody[0]).contains("application/problem+json");
        }
        if (!headOnly && headAndBody[0].matches("(?s).*Content-Type: application/(problem\\+)?json.*")) {
            assertThat(JsonMapper.shared()
                            .readTree(headAndBody[1].getBytes(ISO_8859_1))
                            .isObject())
                    .isTrue();
        }
    }
}
