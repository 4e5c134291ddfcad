package snake.api.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.SpringBootTest.WebEnvironment;
import org.springframework.boot.test.web.server.LocalServerPort;

/** Calls the running service over real HTTP, and holds every reply to the OpenAPI document. */
@SpringBootTest(webEnvironment = WebEnvironment.RANDOM_PORT)
public abstract class ServiceTest {
    protected static final String SIMULATIONS = "/api/v1/simulations";
    protected static final String BATCH = "/api/v1/simulations/batch";
    protected static final String[] AS_JSON = {"Content-Type", "application/json"};
    protected static final String[] WANTING_TEXT = {"Accept", "text/plain"};
    protected static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @LocalServerPort
    public int port;

    protected Answer get(String target, String... headers) {
        return call("GET", target, BodyPublishers.noBody(), headers);
    }

    protected Answer post(String target, String body, String... headers) {
        return post(target, body.getBytes(UTF_8), headers);
    }

    protected Answer post(String target, byte[] body, String... headers) {
        return call("POST", target, BodyPublishers.ofByteArray(body), headers);
    }

    protected Answer call(String method, String target, BodyPublisher body, String... headers) {
        HttpRequest request = request(method, target, body, headers);
        try {
            Answer answer = new Answer(CLIENT.send(request, BodyHandlers.ofByteArray()));
            if (answer.header("Content-Encoding").isEmpty()) {
                Contract.check(method, request.uri().getPath(), answer);
            }
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    protected HttpRequest request(String method, String target, BodyPublisher body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + target))
                .timeout(Duration.ofMinutes(1))
                .method(method, body);
        return (headers.length == 0 ? request : request.headers(headers)).build();
    }

    protected double inUse(String resource) {
        return metric("snake_capacity_used{resource=\"" + resource + "\"}");
    }

    protected void awaitInUse(String resource, double share) {
        await().atMost(Duration.ofSeconds(60)).until(() -> inUse(resource) == share);
    }

    /** Fails unless the service has exactly that Prometheus series. */
    protected double metric(String series) {
        List<String> lines = prometheus()
                .lines()
                .filter(line -> line.startsWith(series + " "))
                .toList();
        assertThat(lines).as(series).hasSize(1);
        return Double.parseDouble(lines.get(0).substring(series.length()));
    }

    protected String prometheus() {
        return get("/actuator/prometheus").text();
    }
}
